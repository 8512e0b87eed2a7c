import type { Database, Statement } from 'better-sqlite3';

type Value = string | number | null | Uint8Array;

/** Runs statements with bound values, preparing each only once. */
export class Sql {
  private readonly statements = new Map<string, Statement<Value[]>>();

  constructor(readonly database: Database) {}

  get<Row>(source: string, ...values: Value[]): Row | undefined {
    return this.prepare(source).get(...values) as Row | undefined;
  }

  all<Row>(source: string, ...values: Value[]): Row[] {
    return this.prepare(source).all(...values) as Row[];
  }

  /** Counts the rows of `SELECT … FROM ${from}`. */
  count(from: string, ...values: Value[]): number {
    return this.get<{ count: number }>(`SELECT count(*) AS count FROM ${from}`, ...values)!.count;
  }

  /** Returns whether any row changed. */
  run(source: string, ...values: Value[]): boolean {
    return this.prepare(source).run(...values).changes > 0;
  }

  transaction<Result>(work: () => Result): Result {
    return this.database.transaction(work)();
  }

  private prepare(source: string): Statement<Value[]> {
    if (!this.statements.has(source)) this.statements.set(source, this.database.prepare<Value[]>(source));
    return this.statements.get(source)!;
  }
}
