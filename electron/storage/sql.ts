import { setImmediate } from 'node:timers/promises';
import type { Database as Connection, Statement } from 'better-sqlite3';
import { StatementTables } from './statement-tables';

type Value = string | number | null | Uint8Array;

/** The main thread also routes the window's input, so it writes for only about this long at a time. */
const SLICE_MS = 12;

/** Runs statements with bound values, preparing each only once. */
export class Sql {
  /** Makes a worker that is writing release the database. */
  interruptWorker: () => void = () => undefined;
  onChange: () => void = () => undefined;
  onTablesChanged: (tables: readonly string[] | 'everything') => void = () => undefined;
  /** May put another database in place after a failure, and return true to have the work tried once more. */
  recover: (error: unknown) => boolean = () => false;
  private readonly statements = new Map<string, Statement<Value[]>>();
  private tables: StatementTables;
  private working = false;
  private finishSlices: (() => void) | undefined;
  private tablesRead: Set<string> | undefined;

  constructor(private current: Connection) {
    this.tables = new StatementTables(current);
  }

  get connection(): Connection {
    return this.current;
  }

  /** Call this before writing to the connection directly. */
  beforeWrite(): void {
    if (!this.current.inTransaction) this.interruptWorker();
    this.finishSlices?.();
  }

  switchTo(connection: Connection): void {
    this.finishSlices?.();
    this.current.close();
    this.current = connection;
    this.statements.clear();
    this.tables = new StatementTables(connection);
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
    return this.attempt(() => this.read(source, values).get(...values) as Row | undefined);
  }

  all<Row>(source: string, ...values: Value[]): Row[] {
    return this.attempt(() => this.read(source, values).all(...values) as Row[]);
  }

  /** Counts the rows of `SELECT … FROM ${from}`. */
  count(from: string, ...values: Value[]): number {
    return this.get<{ count: number }>(`SELECT count(*) AS count FROM ${from}`, ...values)!.count;
  }

  /** Returns whether any row changed. */
  run(source: string, ...values: Value[]): boolean {
    this.beforeWrite();
    const changed = this.attempt(() => {
      // Found first, so that nothing can fail once the write is done.
      const tables = this.tables.of('write', source, values);
      return this.prepare(source).run(...values).changes > 0 && tables;
    });
    if (!changed) return false;
    this.onTablesChanged(changed);
    this.onChange();
    return true;
  }

  /** A nested transaction joins the outer one: they succeed or fail together. */
  transaction<Result>(work: () => Result): Result {
    this.beforeWrite();
    if (this.current.inTransaction) return work();
    return this.attempt(() => this.current.transaction(work)());
  }

  /** One transaction that yields to the event loop between slices. Another write during a pause makes it finish at once. */
  async transactionInSlices(writes: readonly (() => void)[]): Promise<void> {
    this.beforeWrite();
    const connection = this.current;
    let [next, isCommitted] = [0, false];
    const advance = (duration: number): void => {
      const deadline = performance.now() + duration;
      const wasWorking = this.working;
      [this.finishSlices, this.working] = [undefined, true];
      try {
        this.interruptWorker();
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

  private read(source: string, values: readonly Value[]): Statement<Value[]> {
    if (this.tablesRead) for (const table of this.tables.of('read', source, values)) this.tablesRead.add(table);
    return this.prepare(source);
  }

  private prepare(source: string): Statement<Value[]> {
    if (!this.statements.has(source)) this.statements.set(source, this.current.prepare<Value[]>(source));
    return this.statements.get(source)!;
  }
}
