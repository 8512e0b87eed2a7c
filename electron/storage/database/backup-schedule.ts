import { existsSync } from 'node:fs';
import { describeError, type Log } from '../../system/log';
import { backUp, type BackupReport } from './backup';
import { backupPath, isLarge } from './files';
import type { Database } from './database';

const LEAST_DELAY_MS = 3000;
/** A large database is backed up less often, so that backups take a small share of one core. */
const REST_PER_WORK = 30;

/** Decides when the database is backed up: soon after the start, soon after a change, and at the end. */
export class BackupSchedule {
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private delay = LEAST_DELAY_MS;
  private changed = false;
  private closing = false;

  constructor(
    private readonly database: Database,
    private readonly backUpElsewhere: (folder: string) => Promise<BackupReport>,
    private readonly log: Log,
  ) {
    database.onChange = () => {
      this.changed = true;
      this.schedule();
    };
    // The last session may have been killed before its backup. This is also the full check of a large database.
    this.schedule();
  }

  /** The window has closed by now, so the last backup can block this thread. */
  async finish(): Promise<void> {
    this.closing = true;
    clearTimeout(this.timer);
    await this.running;
    const { database } = this;
    database.reconnect();
    if (!database.isOnDisk) return;
    try {
      const isDue = this.changed || !existsSync(backupPath(database.folder));
      // Restoring is left to the next start, which can tell the player.
      const verdict = isDue ? backUp(database.folder).verdict : 'done';
      if (verdict !== 'done') this.log.error(`The database is damaged (${verdict}), and was not backed up`);
    } catch (error) {
      this.log.error(`The backup failed: ${describeError(error)}`);
    }
  }

  private schedule(): void {
    if (this.timer || this.running || this.closing) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!this.database.isOnDisk) return;
      this.running = this.run().then(() => {
        this.running = undefined;
        if (this.changed) this.schedule();
      });
    }, this.delay);
  }

  private async run(): Promise<void> {
    const { database } = this;
    const { connection } = database.queries.sql;
    const began = performance.now();
    this.changed = false;
    try {
      const report = await this.backUpElsewhere(database.folder);
      // For a small one, the time is mostly that of starting a thread on a busy computer.
      const work = isLarge(database.folder) ? performance.now() - began : 0;
      this.delay = Math.max(LEAST_DELAY_MS, REST_PER_WORK * work);
      // If the connection is closed, the database was replaced meanwhile, and the report is about the old one.
      if (!connection.open || this.closing) return;
      if (report.verdict === 'corrupt') database.replaceCorrupt();
      else if (report.verdict === 'lacks-runs') database.recoverLostRuns(report.backup);
      else database.repairLevels(report.damagedLevels);
    } catch (error) {
      this.changed = true;
      this.delay *= 2;
      this.log.error(`The backup failed: ${describeError(error)}`);
    }
  }
}
