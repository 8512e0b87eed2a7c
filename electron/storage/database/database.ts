import type { Database as Connection } from 'better-sqlite3';
import { setTimeout } from 'node:timers/promises';
import { Problem, type ProblemData, toProblemData } from '../../../games/core/problem';
import { Queries } from '../queries/queries';
import { openConnection } from './connection';
import { isCorruption, isDiskFault, isNewerDatabase, plainCause } from './faults';
import { databasePath, flushLog } from './files';
import { repairLevels } from './level-texts';
import { mergeBackup } from './merge-backup';
import { broughtBackFrom } from './restore';
import { type CarriedOver, carryOver, emptyMemoryDatabase, loadIntoMemory } from './memory-database';

/** A backup of a large database reads for some seconds, and the log cannot be flushed while it does. */
const LONGEST_FLUSH_MS = 20_000;
const FLUSH_RETRY_MS = 25;

/**
 * Keeps the queries working whatever happens to the data folder. While the disk cannot be written, a copy in memory
 * takes the small changes that play depends on. Anything that is shown as saved goes through `durably`.
 */
export class Database {
  readonly queries: Queries;
  /** Called after each change on the disk, apart from checkpoints. */
  onChange: () => void = () => undefined;
  /** Called when the database in memory takes over. */
  onCannotSave: (warning: ProblemData) => void = () => undefined;
  games: readonly CarriedOver[] = [];
  private diskFailure: { readonly error: unknown } | undefined;
  private writing: 'plainly' | 'durably' | 'checkpoint' = 'plainly';

  constructor(
    readonly folder: string,
    private readonly onRestore: (warning: ProblemData) => void,
  ) {
    this.queries = new Queries(this.openOnDiskOrInMemory(false));
    this.queries.sql.recover = (error) => this.recover(error);
    this.queries.sql.onChange = () => {
      if (this.isOnDisk && this.writing !== 'checkpoint') this.onChange();
    };
  }

  get isOnDisk(): boolean {
    return !this.diskFailure;
  }

  /** What the player must know for as long as nothing can be saved. */
  cannotSaveWarning(): ProblemData | undefined {
    if (!this.diskFailure) return undefined;
    const { error } = this.diskFailure;
    if (isNewerDatabase(error)) return toProblemData(error);
    return { code: 'not-saving', values: { folder: this.folder, cause: plainCause(error) } };
  }

  /** Returns once the work is on the disk, or throws `cannot-save` and changes nothing. */
  durably<Result>(work: () => Result): Result {
    const result = this.write('durably', work);
    try {
      flushLog(this.queries.sql.connection);
    } catch {
      // The work is safe in the write-ahead log. A caller that needs it in the main file awaits `inMainFile`.
    }
    return result;
  }

  /** Resolves once all that was written is in the database file itself, and outlives the write-ahead log. */
  async inMainFile(): Promise<void> {
    const { sql } = this.queries;
    const deadline = performance.now() + LONGEST_FLUSH_MS;
    try {
      while (sql.connection.inTransaction || !flushLog(sql.connection)) {
        if (performance.now() > deadline) throw new Problem('cannot-save', { cause: 'busy' });
        await setTimeout(FLUSH_RETRY_MS);
      }
    } catch (error) {
      throw error instanceof Problem ? error : new Problem('cannot-save', { cause: plainCause(error) });
    }
  }

  /** Like `durably`, without waiting for the disk: the work survives a crash, but perhaps not a power cut. */
  checkpoint<Result>(work: () => Result): Result {
    return this.write('checkpoint', work);
  }

  /** What another thread opens to read the data: the file's path, or the bytes of the database in memory. */
  source(): string | Uint8Array {
    return this.isOnDisk ? databasePath(this.folder) : this.queries.sql.connection.serialize();
  }

  /** Lets `work` write to the file from another thread. Writes from this one go first, each after a call of `interruptWorker`. */
  async shareWithWorker<Result>(work: () => Promise<Result>, interruptWorker: () => void): Promise<Result> {
    const { sql } = this.queries;
    this.reconnect();
    if (this.diskFailure) throw new Problem('cannot-save', { cause: plainCause(this.diskFailure.error) });
    sql.interruptWorker = interruptWorker;
    try {
      const result = await work();
      sql.onTablesChanged('everything');
      this.onChange();
      return result;
    } finally {
      sql.interruptWorker = () => undefined;
    }
  }

  /** Sets the database aside, and goes on with what can be saved of it and its backups, as the same player. */
  replaceCorrupt(): void {
    const { sql, players } = this.queries;
    const name = this.currentName();
    sql.beforeWrite();
    sql.connection.close();
    sql.switchTo(this.openOnDiskOrInMemory(true));
    if (this.diskFailure) this.onCannotSave(this.cannotSaveWarning()!);
    if (name !== undefined) players.setCurrent(players.ensure(name));
  }

  recoverLostRuns(backup: string): void {
    this.queries.sql.beforeWrite();
    mergeBackup(this.queries.sql.connection, backup);
    this.announceRepairs([broughtBackFrom(backup)]);
  }

  repairLevels(hashes: readonly string[]): void {
    if (hashes.length > 0) this.queries.sql.beforeWrite();
    this.announceRepairs(repairLevels(this.queries.sql.connection, this.folder, hashes));
  }

  /** Tries the disk again, if the database in memory is in use. */
  reconnect(): void {
    if (!this.diskFailure) return;
    this.queries.sql.beforeWrite();
    let connection: Connection | undefined;
    try {
      connection = openConnection(this.folder, this.onRestore);
      carryOver(this.queries, new Queries(connection), this.games);
    } catch (error) {
      connection?.close();
      this.diskFailure = { error };
      return;
    }
    this.queries.sql.switchTo(connection);
    this.diskFailure = undefined;
    this.onChange();
  }

  private announceRepairs(warnings: readonly ProblemData[]): void {
    if (warnings.length === 0) return;
    for (const warning of warnings) this.onRestore(warning);
    this.queries.sql.onTablesChanged('everything');
    this.onChange();
  }

  private write<Result>(manner: 'durably' | 'checkpoint', work: () => Result): Result {
    const { sql } = this.queries;
    this.reconnect();
    sql.beforeWrite();
    this.writing = manner;
    try {
      if (manner === 'checkpoint') sql.connection.pragma('synchronous = NORMAL');
      return sql.transaction(() => {
        // Checked inside the transaction, because the database in memory can take over between two attempts.
        if (this.diskFailure) throw new Problem('cannot-save', { cause: plainCause(this.diskFailure.error) });
        return work();
      });
    } catch (error) {
      throw error instanceof Problem ? error : new Problem('cannot-save', { cause: plainCause(error) });
    } finally {
      this.writing = 'plainly';
      if (manner === 'checkpoint') sql.connection.pragma('synchronous = FULL');
    }
  }

  private recover(error: unknown): boolean {
    if (this.diskFailure) return false;
    if (isCorruption(error)) {
      this.replaceCorrupt();
      return true;
    }
    if (!isDiskFault(error) || this.writing !== 'plainly') return false;
    const { sql } = this.queries;
    sql.switchTo(loadIntoMemory(this.folder, sql.connection));
    this.diskFailure = { error };
    this.onCannotSave(this.cannotSaveWarning()!);
    return true;
  }

  private openOnDiskOrInMemory(knownCorrupt: boolean): Connection {
    try {
      return openConnection(this.folder, this.onRestore, knownCorrupt);
    } catch (error) {
      this.diskFailure = { error };
      return isNewerDatabase(error) ? emptyMemoryDatabase() : loadIntoMemory(this.folder);
    }
  }

  private currentName(): string | undefined {
    try {
      // Queries of their own, so that a failure here is not recovered from in turn.
      return new Queries(this.queries.sql.connection).players.current()?.name;
    } catch {
      return undefined;
    }
  }
}
