import { access, constants, mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { sortBy } from 'es-toolkit';
import { backupsFolder } from '../config/data-folder';
import type { Settings } from '../config/settings';
import type { Db } from '../database/database';

/** The last backup of each of so many days is kept. Only days on which one was taken count. */
export const DAYS_KEPT = 7;
const NEWEST_KEPT = 5;
/** The coarsest step of a file's time, which is FAT's. */
const FILE_TIME_STEP_MS = 2000;

/** Release 0.1.0 wrote "daily" where the number is. */
const NAME = /^(?:(\d+)|daily)-(\d+-\d\d-\d\d)\.balut$/;

interface KeptBackup {
  name: string;
  number: number;
  day: string;
}

export type WriteTo = (path: string) => Promise<void>;

/**
 * The backups that the server takes by itself, in its data folder. They are numbered,
 * and their order and their pruning go by that, since a laptop's clock may be years out.
 * It takes one call at a time.
 */
export class KeptBackups {
  private constructor(private readonly folder: string) {}

  /** Each PostgreSQL database has a folder of its own, so that none prunes another's backups. */
  static async of({ dataDir, databaseUrl }: Settings, db: Db): Promise<KeptBackups> {
    if (!databaseUrl) return new KeptBackups(backupsFolder(dataDir));
    // Not by its name, which a new database may take over.
    const [{ id }] = await db.query<[{ id: string }]>(
      `SELECT left(encode(sha256(format('%s %s', system_identifier, oid)::bytea), 'hex'), 8) AS id
       FROM pg_control_system(), pg_database WHERE datname = current_database()`,
    );
    return new KeptBackups(join(backupsFolder(dataDir), `postgres-${id}`));
  }

  async isWritable(): Promise<boolean> {
    try {
      await this.names();
      await access(this.folder, constants.W_OK);
      return true;
    } catch {
      return false;
    }
  }

  async hasTodays(): Promise<boolean> {
    return (await this.list()).at(-1)?.day === today();
  }

  async add(write: WriteTo): Promise<void> {
    const number = ((await this.list()).at(-1)?.number ?? 0) + 1;
    await this.store(`${String(number).padStart(6, '0')}-${today()}.balut`, write);
    await this.prune();
  }

  /** This one is never pruned: it is the way back from an upgrade. */
  addBefore(migration: string, write: WriteTo): Promise<void> {
    return this.store(`before-${migration}.balut`, write);
  }

  private async store(name: string, write: WriteTo): Promise<void> {
    const others = await this.names();
    const times = await Promise.all(others.map((other) => this.changedAt(other)));
    const latest = Math.max(0, ...times);
    const path = join(this.folder, name);
    await write(path);
    // Whoever looks for the newest in a file manager sorts by time.
    if ((await this.changedAt(name)) > latest) return;
    const later = new Date(latest + FILE_TIME_STEP_MS);
    await utimes(path, later, later);
  }

  private async prune(): Promise<void> {
    const all = await this.list();
    const lastOfEachDay = all.filter(({ day }, at) => day !== all[at + 1]?.day);
    const kept = [...lastOfEachDay.slice(-DAYS_KEPT), ...all.slice(-NEWEST_KEPT)];
    const old = all.filter((backup) => !kept.includes(backup)).map(({ name }) => name);
    const unfinished = (await this.names()).filter((name) => name.endsWith('.balut.part'));
    for (const name of [...old, ...unfinished]) await rm(join(this.folder, name), { force: true });
  }

  /** Oldest first. */
  private async list(): Promise<KeptBackup[]> {
    const backups = (await this.names()).flatMap((name) => {
      const [, number = 0, day] = NAME.exec(name) ?? [];
      return day ? [{ name, number: Number(number), day }] : [];
    });
    return sortBy(backups, ['number', 'day']);
  }

  private async names(): Promise<string[]> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    return readdir(this.folder);
  }

  private async changedAt(name: string): Promise<number> {
    return (await stat(join(this.folder, name))).mtimeMs;
  }
}

/** By this machine's own calendar. Swedish writes a date as ISO does. */
function today(): string {
  return new Date().toLocaleDateString('sv');
}
