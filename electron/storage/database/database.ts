import type { Database as Connection } from 'better-sqlite3';
import { setTimeout } from 'node:timers/promises';
import { Problem, type ProblemData, toProblemData } from '../../../games/core/problem';
import { Queries } from '../queries/queries';
import { openConnection } from './connection';
import { isCorruption, isDiskFault, isNewerDatabase, plainCause } from './faults';
import { databasePath, foldLog } from './files';
import { mendLevels } from './level-texts';
import { mergeBackup } from './merge-backup';
import { broughtBackFrom } from './restore';
import { type CarriedOver, carryOver, emptyStandIn, standIn } from './stand-in';

/** A backup of a large database reads for some seconds, and the log cannot be folded in under a reader. */
const LONGEST_FOLD_MS = 20_000;
const FOLD_RETRY_MS = 25;

/**
 * Keeps the queries working whatever happens to the data folder. While the disk cannot be written, a copy in memory stands in,
 * and takes the small changes that play depends on. What the player is told is saved goes through `durably`.
 */
export class Database {
  readonly queries: Queries;
  /** Hears of changes on the disk, apart from checkpoints. */
  onChange: () => void = () => undefined;
  /** Hears that a stand-in has taken over. */
  onObstacle: (warning: ProblemData) => void = () => undefined;
  games: readonly CarriedOver[] = [];
  private obstacle: { readonly error: unknown } | undefined;
  private writing: 'casually' | 'durably' | 'checkpoint' = 'casually';

  constructor(
    readonly folder: string,
    private readonly onRestore: (warning: ProblemData) => void,
  ) {
    this.queries = new Queries(this.openOrStandIn(false));
    this.queries.sql.recover = (error) => this.recover(error);
    this.queries.sql.onChange = () => {
      if (this.isOnDisk && this.writing !== 'checkpoint') this.onChange();
    };
  }

  get isOnDisk(): boolean {
    return !this.obstacle;
  }

  /** What the player must know for as long as nothing can be saved. */
  standingWarning(): ProblemData | undefined {
    if (!this.obstacle) return undefined;
    const { error } = this.obstacle;
    if (isNewerDatabase(error)) return toProblemData(error);
    return { code: 'not-saving', values: { folder: this.folder, cause: plainCause(error) } };
  }

  /** Returns once the work is on the disk, or throws `cannot-save` and changes nothing. */
  durably<Result>(work: () => Result): Result {
    const result = this.write('durably', work);
    try {
      foldLog(this.queries.sql.connection);
    } catch {
      // The work is safe in the write-ahead log. Whoever needs more asks `inMainFile`.
    }
    return result;
  }

  /** Resolves once all that was written is in the database file itself, and outlives the write-ahead log. */
  async inMainFile(): Promise<void> {
    const { sql } = this.queries;
    const deadline = performance.now() + LONGEST_FOLD_MS;
    try {
      while (sql.connection.inTransaction || !foldLog(sql.connection)) {
        if (performance.now() > deadline) throw new Problem('cannot-save', { cause: 'busy' });
        await setTimeout(FOLD_RETRY_MS);
      }
    } catch (error) {
      throw error instanceof Problem ? error : new Problem('cannot-save', { cause: plainCause(error) });
    }
  }

  /** Like `durably`, without waiting for the disk: the work survives a crash, but perhaps not a power cut. */
  checkpoint<Result>(work: () => Result): Result {
    return this.write('checkpoint', work);
  }

  /** What another thread opens to read the data: the file's path, or the bytes of a stand-in. */
  source(): string | Uint8Array {
    return this.isOnDisk ? databasePath(this.folder) : this.queries.sql.connection.serialize();
  }

  /** Lets `work` write to the file from another thread. Writes from this one go first, each after a call of `makeWay`. */
  async lend<Result>(work: () => Promise<Result>, makeWay: () => void): Promise<Result> {
    const { sql } = this.queries;
    this.reconnect();
    if (this.obstacle) throw new Problem('cannot-save', { cause: plainCause(this.obstacle.error) });
    sql.makeWay = makeWay;
    try {
      const result = await work();
      sql.onTablesChanged('everything');
      this.onChange();
      return result;
    } finally {
      sql.makeWay = () => undefined;
    }
  }

  /** Sets the database aside, and goes on with what can be saved of it and its backups, as the same player. */
  replaceCorrupt(): void {
    const { sql, players } = this.queries;
    const name = this.currentName();
    sql.beforeWrite();
    sql.connection.close();
    sql.switchTo(this.openOrStandIn(true));
    if (this.obstacle) this.onObstacle(this.standingWarning()!);
    if (name !== undefined) players.setCurrent(players.ensure(name));
  }

  takeBackLostRuns(backup: string): void {
    this.queries.sql.beforeWrite();
    mergeBackup(this.queries.sql.connection, backup);
    this.announceRepairs([broughtBackFrom(backup)]);
  }

  mendLevels(hashes: readonly string[]): void {
    if (hashes.length > 0) this.queries.sql.beforeWrite();
    this.announceRepairs(mendLevels(this.queries.sql.connection, this.folder, hashes));
  }

  /** Tries the disk again, if a stand-in is at work. */
  reconnect(): void {
    if (!this.obstacle) return;
    this.queries.sql.beforeWrite();
    let connection: Connection | undefined;
    try {
      connection = openConnection(this.folder, this.onRestore);
      carryOver(this.queries, new Queries(connection), this.games);
    } catch (error) {
      connection?.close();
      this.obstacle = { error };
      return;
    }
    this.queries.sql.switchTo(connection);
    this.obstacle = undefined;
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
        // This is inside, because a stand-in can take over between two attempts.
        if (this.obstacle) throw new Problem('cannot-save', { cause: plainCause(this.obstacle.error) });
        return work();
      });
    } catch (error) {
      throw error instanceof Problem ? error : new Problem('cannot-save', { cause: plainCause(error) });
    } finally {
      this.writing = 'casually';
      if (manner === 'checkpoint') sql.connection.pragma('synchronous = FULL');
    }
  }

  private recover(error: unknown): boolean {
    if (this.obstacle) return false;
    if (isCorruption(error)) {
      this.replaceCorrupt();
      return true;
    }
    if (!isDiskFault(error) || this.writing !== 'casually') return false;
    const { sql } = this.queries;
    sql.switchTo(standIn(this.folder, sql.connection));
    this.obstacle = { error };
    this.onObstacle(this.standingWarning()!);
    return true;
  }

  private openOrStandIn(knownCorrupt: boolean): Connection {
    try {
      return openConnection(this.folder, this.onRestore, knownCorrupt);
    } catch (error) {
      this.obstacle = { error };
      return isNewerDatabase(error) ? emptyStandIn() : standIn(this.folder);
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
