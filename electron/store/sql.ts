import type { Database, Statement } from 'better-sqlite3';

type Value = string | number | null | Uint8Array;

/** Runs statements with bound values, preparing each only once. */
export class Sql {
  onChange: () => void = () => undefined;
  /** May put another database in place after a failure, and return true to have the work tried once more. */
  mend: (error: unknown) => boolean = () => false;
  private readonly statements = new Map<string, Statement<Value[]>>();
  private working = false;

  constructor(private current: Database) {}

  get database(): Database {
    return this.current;
  }

  switchTo(database: Database): void {
    this.current.close();
    this.current = database;
    this.statements.clear();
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
    const changed = this.attempt(() => this.prepare(source).run(...values).changes > 0);
    if (changed) this.onChange();
    return changed;
  }

  /** One inside another is part of it: they succeed or fail together. */
  transaction<Result>(work: () => Result): Result {
    return this.current.inTransaction ? work() : this.attempt(() => this.current.transaction(work)());
  }

  /** Only the outermost work is tried again, since a failure rolls all of it back. */
  private attempt<Result>(work: () => Result): Result {
    if (this.working) return work();
    this.working = true;
    try {
      return work();
    } catch (error) {
      if (!this.mend(error)) throw error;
      return work();
    } finally {
      this.working = false;
    }
  }

  private prepare(source: string): Statement<Value[]> {
    if (!this.statements.has(source)) this.statements.set(source, this.current.prepare<Value[]>(source));
    return this.statements.get(source)!;
  }
}
