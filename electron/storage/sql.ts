import { setImmediate } from 'node:timers/promises';
import type { Database as Connection, Statement } from 'better-sqlite3';

type Value = string | number | null | Uint8Array;

/** The main thread also routes the window's input, so it writes for only about this long at a time. */
const SLICE_MS = 12;
const TABLES_READ = /\b(?:FROM|JOIN) (\w+)/g;
const TABLE_WRITTEN = /\b(?:INTO|UPDATE|DELETE FROM) (\w+)/;
const CASCADES = `
  SELECT name FROM sqlite_schema JOIN pragma_foreign_key_list(name) AS link
  WHERE type = 'table' AND link."table" = ? AND link.on_delete = 'CASCADE'`;

/** Runs statements with bound values, preparing each only once. */
export class Sql {
  /** Has a worker that is writing let go of the database. */
  makeWay: () => void = () => undefined;
  onChange: () => void = () => undefined;
  onTablesChanged: (tables: readonly string[] | 'everything') => void = () => undefined;
  /** May put another database in place after a failure, and return true to have the work tried once more. */
  recover: (error: unknown) => boolean = () => false;
  private readonly statements = new Map<string, Statement<Value[]>>();
  private working = false;
  private finishSlices: (() => void) | undefined;
  private tablesRead: Set<string> | undefined;

  constructor(private current: Connection) {}

  get connection(): Connection {
    return this.current;
  }

  /** Call this before writing to the connection directly. */
  beforeWrite(): void {
    if (!this.current.inTransaction) this.makeWay();
    this.finishSlices?.();
  }

  switchTo(connection: Connection): void {
    this.finishSlices?.();
    this.current.close();
    this.current = connection;
    this.statements.clear();
    this.onTablesChanged('everything');
  }

  /** Also returns the tables that `work` read before it returned. */
  trackReads<Result>(work: () => Result): { result: Result; tables: string[] } {
    const tables = (this.tablesRead = new Set<string>());
    try {
      return { result: work(), tables: [...tables] };
    } finally {
      this.tablesRead = undefined;
    }
  }

  get<Row>(source: string, ...values: Value[]): Row | undefined {
    return this.attempt(() => this.prepare(source).get(...values) as Row | undefined);
  }

  all<Row>(source: string, ...values: Value[]): Row[] {
    return this.attempt(() => this.prepare(source).all(...values) as Row[]);
  }

  /** Counts the rows of `SELECT … FROM ${from}`. */
  count(from: string, ...values: Value[]): number {
    return this.get<{ count: number }>(`SELECT count(*) AS count FROM ${from}`, ...values)!.count;
  }

  /** Returns whether any row changed. */
  run(source: string, ...values: Value[]): boolean {
    this.beforeWrite();
    const changed = this.attempt(() => this.prepare(source).run(...values).changes > 0);
    if (!changed) return false;
    const table = TABLE_WRITTEN.exec(source)![1]!;
    this.onTablesChanged(source.startsWith('DELETE') ? this.withCascades(table) : [table]);
    this.onChange();
    return true;
  }

  /** One inside another is part of it: they succeed or fail together. */
  transaction<Result>(work: () => Result): Result {
    this.beforeWrite();
    if (this.current.inTransaction) return work();
    return this.attempt(() => this.current.transaction(work)());
  }

  /** One transaction, with pauses in which the thread does other work. A write that comes in a pause has it finish first. */
  async transactionInSlices(writes: readonly (() => void)[]): Promise<void> {
    this.beforeWrite();
    const connection = this.current;
    let [next, isCommitted] = [0, false];
    const advance = (duration: number): void => {
      const deadline = performance.now() + duration;
      const wasWorking = this.working;
      [this.finishSlices, this.working] = [undefined, true];
      try {
        this.makeWay();
        if (next === 0) connection.exec('BEGIN');
        else if (!connection.inTransaction) return;
        do writes[next++]?.();
        while (next < writes.length && performance.now() < deadline);
        if (next < writes.length) return void (this.finishSlices = finish);
        connection.exec('COMMIT');
        isCommitted = true;
      } catch {
        if (connection.inTransaction) connection.exec('ROLLBACK');
      } finally {
        this.working = wasWorking;
      }
    };
    const finish = (): void => advance(Infinity);
    do {
      advance(SLICE_MS);
      await setImmediate();
    } while (this.finishSlices === finish);
    // A second try, in one piece, recovers from the fault or throws it.
    if (!isCommitted) this.transaction(() => writes.forEach((write) => write()));
    else this.onChange();
  }

  /** Only the outermost work is tried again, since a failure rolls all of it back. */
  private attempt<Result>(work: () => Result): Result {
    if (this.working) return work();
    this.working = true;
    try {
      return work();
    } catch (error) {
      if (!this.recover(error)) throw error;
      return work();
    } finally {
      this.working = false;
    }
  }

  private withCascades(table: string): string[] {
    return [table, ...this.all<{ name: string }>(CASCADES, table).flatMap(({ name }) => this.withCascades(name))];
  }

  private prepare(source: string): Statement<Value[]> {
    if (this.tablesRead) for (const [, table] of source.matchAll(TABLES_READ)) this.tablesRead.add(table!);
    if (!this.statements.has(source)) this.statements.set(source, this.current.prepare<Value[]>(source));
    return this.statements.get(source)!;
  }
}
