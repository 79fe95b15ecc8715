import { Injectable, Logger } from '@nestjs/common';
import { KeptBackups } from '../../../platform/backups/kept-backups';
import { LiveBackups } from '../../../platform/backups/live-backups';
import { Settings } from '../../../platform/config/settings';
import { Database } from '../../../platform/database/database';

/** A trigger on the clubs' log sends here when a tournament is closed. */
const CLOSINGS_CHANNEL = 'closings';
const LOOK_AT_THE_DAY_MS = 60 * 60_000;

/**
 * Keeps a backup of the embedded database on each day that it runs, after each closed tournament, and at
 * each clean stop. One that fails is logged, and stops nothing.
 */
@Injectable()
export class AutomaticBackups {
  private readonly kept: KeptBackups;
  private queue = Promise.resolve();
  private isOneWaiting = false;
  private isRunning = false;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly backups: LiveBackups,
  ) {
    this.kept = new KeptBackups(settings.dataDir);
  }

  /** Before the first request. */
  async start(): Promise<void> {
    if (this.settings.databaseUrl) return;
    this.isRunning = true;
    await this.inTurn(() => this.backups.removeCopy());
    await this.inTurn(async () => {
      if (!(await this.kept.hasTodays())) await this.takeInPlace();
    });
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

  private takeDaily(): void {
    void this.inTurn(async () => {
      if (!(await this.kept.hasTodays())) this.takeSoon();
    });
  }

  /** Nights that are closed while a backup is being written share the next one. */
  private takeSoon(): void {
    if (this.isOneWaiting) return;
    this.isOneWaiting = true;
    void this.inTurn(async () => {
      this.isOneWaiting = false;
      if (this.isRunning) await this.kept.add((path) => this.backups.write(path));
    });
  }

  private takeInPlace(): Promise<void> {
    return this.kept.add((path) => this.backups.writeInPlace(path));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(work)
      .catch((error) => new Logger().error(`The automatic backup failed: ${String(error)}`));
    return this.queue;
  }
}
