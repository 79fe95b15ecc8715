import { types, type Pool } from 'pg';
import type { Logger } from 'pino';
import { DataSource, type DataSourceOptions, type EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver';
import type { Settings } from '../config/settings';
import { openEmbedded, type Embedded } from './embedded/embedded';
import { ClosingError } from './outages';
import { PgListener, type Listener } from './postgres/pg-listener';
import {
  prepareSession,
  refuseSharedSessions,
  unreachable,
  withCheckedCertificate,
} from './postgres/postgres-server';
import { SnakeCaseNaming } from './snake-case-naming';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

/** Queries take one of these. Inside a transaction, any but its own would hang on PGlite. */
export type Db = EntityManager;

// A date is a calendar day: as a Date it would pass through the server's time zone.
types.setTypeParser(types.builtins.DATE, (text) => text);
types.setTypeParser(types.builtins.INT8, Number);

export function poolOf(source: DataSource): Pool {
  return (source.driver as PostgresDriver).master as Pool;
}

export class Database {
  private readonly pgListeners: PgListener[] = [];
  private readonly inFlight = new Set<Promise<unknown>>();
  private isClosing = false;

  private constructor(
    private readonly source: DataSource,
    private readonly embedded: Embedded | null,
    private readonly url: string | null,
  ) {}

  /** Connects, and leaves the schema as it finds it. */
  static async connect(settings: Settings, schema: Schema, log: Logger): Promise<Database> {
    const databaseUrl = settings.databaseUrl && withCheckedCertificate(settings.databaseUrl);
    if (databaseUrl) await refuseSharedSessions(databaseUrl);
    const embedded = databaseUrl ? null : await openEmbedded(settings.dataDir);
    const source = new DataSource({
      type: 'postgres',
      url: databaseUrl ?? undefined,
      extra: embedded?.pool ?? { keepAlive: true, onConnect: prepareSession },
      // For the embedded database this is a wait for one's turn.
      connectTimeoutMS: embedded ? 120_000 : 10_000,
      namingStrategy: new SnakeCaseNaming(),
      installExtensions: false,
      poolErrorHandler: (err: Error) => log.warn({ err }, 'A database connection was lost'),
      ...schema,
    });
    await source.initialize().catch((error: NodeJS.ErrnoException) => {
      throw embedded ? error : unreachable(error);
    });
    return new Database(source, embedded, databaseUrl);
  }

  /** For a single statement, outside any transaction. */
  get db(): Db {
    return this.source.manager;
  }

  transaction<Answer>(work: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.tracked(() => this.source.transaction(work));
  }

  /** For a read of several statements, which must all see the same moment. */
  snapshot<Answer>(work: (db: Db) => Promise<Answer>): Promise<Answer> {
    return this.tracked(() => this.source.transaction('REPEATABLE READ', work));
  }

  /** Hears what any instance sends with NOTIFY, once its transaction commits. */
  async listen(listener: Listener): Promise<void> {
    if (this.url) {
      const pgListener = new PgListener(this.url, listener);
      this.pgListeners.push(pgListener);
      await pgListener.connect();
    } else {
      this.embedded?.onNotification((channel, payload) => {
        if (listener.channels.includes(channel)) listener.onMessage(channel, payload);
      });
      for (const channel of listener.channels) await this.db.query(`LISTEN ${channel}`);
    }
  }

  /** TypeORM would hand on a connection in mid-transaction, so those are waited for first. */
  async close(): Promise<void> {
    this.isClosing = true;
    await Promise.allSettled([...this.inFlight, ...this.pgListeners.map((each) => each.close())]);
    await this.source.destroy();
    await this.embedded?.close();
  }

  private async tracked<Answer>(begin: () => Promise<Answer>): Promise<Answer> {
    if (this.isClosing) throw new ClosingError('The server is stopping');
    const transaction = begin();
    this.inFlight.add(transaction);
    try {
      return await transaction;
    } finally {
      this.inFlight.delete(transaction);
    }
  }
}
