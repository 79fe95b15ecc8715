import { types } from 'pg';
import type { Logger } from 'pino';
import { DataSource, type DataSourceOptions, type EntityManager } from 'typeorm';
import type { Settings } from '../config/settings';
import { StartError } from '../config/start-error';
import { openEmbedded, type Embedded } from './embedded';
import { NoticeLine, type Listener } from './notice-line';
import { SnakeCaseNaming } from './snake-case-naming';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

/** Queries take one of these. Inside a transaction, any but its own would hang on PGlite. */
export type Db = EntityManager;

const MIGRATION_LOCK = 1;
const UPKEEP_EVERY_MS = 10 * 60_000;

// A date is a calendar day: as a Date it would pass through the server's time zone.
types.setTypeParser(types.builtins.DATE, (text) => text);
types.setTypeParser(types.builtins.INT8, Number);

export class Database {
  private upkeep?: NodeJS.Timeout;
  private readonly lines: NoticeLine[] = [];

  private constructor(
    private readonly source: DataSource,
    private readonly embedded: Embedded | null,
    private readonly url: string | null,
  ) {}

  /** Connects, and brings the schema up to date. */
  static async open(settings: Settings, schema: Schema, log: Logger): Promise<Database> {
    const embedded = settings.databaseUrl ? null : await openEmbedded(settings.dataDir);
    const source = new DataSource({
      type: 'postgres',
      url: settings.databaseUrl ?? undefined,
      extra: embedded?.pool,
      connectTimeoutMS: 60_000,
      namingStrategy: new SnakeCaseNaming(),
      installExtensions: false,
      poolErrorHandler: (err: Error) => log.warn({ err }, 'A database connection was lost'),
      ...schema,
    });
    await source.initialize().catch((error: Error) => {
      throw new StartError(`The database at DATABASE_URL cannot be reached: ${error.message}`);
    });
    const database = new Database(source, embedded, settings.databaseUrl);
    await database.migrate();
    if (embedded) database.scheduleUpkeep(log);
    return database;
  }

  /** For a single statement, outside any transaction. */
  get db(): Db {
    return this.source.manager;
  }

  transaction<Answer>(work: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.source.transaction(work);
  }

  /** For a read of several statements, which must all see the same moment. */
  snapshot<Answer>(work: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.source.transaction('REPEATABLE READ', work);
  }

  /** Hears what any instance sends with NOTIFY, once its transaction commits. */
  async listen(listener: Listener): Promise<void> {
    if (this.url) {
      const line = new NoticeLine(this.url, listener);
      this.lines.push(line);
      await line.connect();
    } else {
      this.embedded?.onNotice(listener.hear);
      for (const channel of listener.channels) await this.db.query(`LISTEN ${channel}`);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.lines.map((line) => line.close()));
    clearInterval(this.upkeep);
    await this.source.destroy();
    await this.embedded?.close();
  }

  private async migrate(): Promise<void> {
    if (this.embedded) {
      await this.source.runMigrations();
      return;
    }
    // Instances may start together. One connection holds the lock while another migrates.
    await this.transaction(async (db) => {
      await db.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await this.source.runMigrations();
    });
  }

  /** PGlite has no background workers to do this for it. */
  private scheduleUpkeep(log: Logger): void {
    const tidy = async (): Promise<void> => {
      await this.db.query('VACUUM ANALYZE');
      await this.db.query('CHECKPOINT');
    };
    this.upkeep = setInterval(() => {
      tidy().catch((err: unknown) => log.error({ err }, 'Database upkeep failed'));
    }, UPKEEP_EVERY_MS).unref();
  }
}
