import { Injectable, Logger } from '@nestjs/common';
import { KeptBackups, type WriteTo } from '../../../platform/backups/kept-backups';
import { LiveBackups } from '../../../platform/backups/live-backups';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';
import { Migrator } from '../../../platform/database/migrating';

/** A trigger on the clubs' log sends here when a tournament is closed. */
const CLOSINGS_CHANNEL = 'closings';
const LOOK_AT_THE_DAY_MS = 60 * 60_000;

/**
 * Keeps a backup on each day that the server runs, after each closed tournament, and at each clean
 * stop. One that fails is logged, shows on the Desk, and stops nothing.
 */
@Injectable()
export class AutomaticBackups {
  /** Whether the latest try failed. */
  isFailing = false;
  private queue = Promise.resolve();
  private isOneWaiting = false;
  private isRunning = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly backups: LiveBackups,
  ) {}

  /** Before the first request. */
  async start(): Promise<void> {
    this.isRunning = true;
    // On PostgreSQL connecting counts as a gap, so one follows without holding up the start.
    if (!this.settings.databaseUrl) {
      await this.inTurn(() => this.backups.removeCopy());
      await this.inTurn(async () => {
        if (!(await this.hasTodays())) await this.takeInPlace();
      });
    }
    const takeSoon = (): void => this.takeSoon();
    await this.database.listen({
      channels: [CLOSINGS_CHANNEL],
      onMessage: takeSoon,
      afterGap: takeSoon,
    });
    this.timer = setInterval(() => this.takeDaily(), LOOK_AT_THE_DAY_MS).unref();
  }

  /** After the last request. */
  async stop(): Promise<void> {
    if (!this.isRunning) return;
    this.isRunning = false;
    clearInterval(this.timer);
    await this.inTurn(() => this.takeInPlace());
  }

  private async hasTodays(): Promise<boolean> {
    return (await KeptBackups.of(this.settings, this.database.db)).hasTodays();
  }

  private takeDaily(): void {
    void this.inTurn(async () => {
      if (this.isFailing || !(await this.hasTodays())) this.takeSoon();
    });
  }

  /** Nights that are closed while a backup is being written share the next one. */
  private takeSoon(): void {
    if (this.isOneWaiting) return;
    this.isOneWaiting = true;
    void this.inTurn(async () => {
      this.isOneWaiting = false;
      if (this.isRunning) await this.take((path) => this.backups.write(path));
    });
  }

  private takeInPlace(): Promise<void> {
    return this.take((path) => this.backups.writeInPlace(path));
  }

  private async take(write: WriteTo): Promise<void> {
    const kept = await KeptBackups.of(this.settings, this.database.db);
    if (this.settings.databaseUrl) {
      // Instances may share the folder, and one of them may be about to migrate.
      await this.database.transaction(async (db) => {
        await new Migrator(db).lock();
        await kept.add(write);
      });
    } else {
      await kept.add(write);
    }
    this.isFailing = false;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((error) => {
      this.isFailing = true;
      const remedy = 'Backups are kept in DATA_DIR, which must be writable and have room.';
      new Logger().error(`The automatic backup failed (${String(error)}). ${remedy}`);
    });
    return this.queue;
  }
}
