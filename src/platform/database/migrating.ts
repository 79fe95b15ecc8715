import { MigrationExecutor, type EntityManager, type Migration } from 'typeorm';
import { StartError } from '../config/start-error';

const MIGRATION_LOCK = 1;

/** The schema's state, within one transaction. */
export class Migrator {
  private readonly executor: MigrationExecutor;

  constructor(private readonly db: EntityManager) {
    this.executor = new MigrationExecutor(db.dataSource, db.queryRunner);
  }

  /** Instances may start together, and only one of them is to migrate. Kept backups take it too. */
  async lock(): Promise<void> {
    await this.db.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  }

  /** The names of the migrations that the database has had, in order. */
  async applied(): Promise<string[]> {
    if (!(await this.db.queryRunner!.hasTable('migrations'))) return [];
    const rows = await this.db.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id');
    return rows.map(({ name }) => name);
  }

  async pending(): Promise<Migration[]> {
    const applied = await this.applied();
    this.refuseNewer(applied, 'The database');
    const all = await this.executor.getPendingMigrations();
    return all.filter(({ name }) => !applied.includes(name));
  }

  /** Runs those that are pending: all of them, or only the named. */
  async migrate(only?: string[]): Promise<void> {
    for (const migration of await this.pending()) {
      if (!only || only.includes(migration.name)) await this.executor.executeMigration(migration);
    }
  }

  refuseNewer(names: string[], what: string): void {
    const known = this.db.dataSource.migrations.map(
      (migration) => migration.name ?? migration.constructor.name,
    );
    if (names.every((name) => known.includes(name))) return;
    throw new StartError(`${what} is from a newer release than this one. Upgrade, and try again.`);
  }
}
