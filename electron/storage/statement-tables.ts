import type { Database as Connection } from 'better-sqlite3';

/** A row of `EXPLAIN`. See https://sqlite.org/opcode.html. */
interface Instruction {
  readonly addr: number;
  readonly opcode: string;
  readonly p1: number;
  readonly p2: number;
  readonly p3: number;
}

const MAIN_DATABASE = 0;

/** The root page of the table or index that an instruction opens in the main database, if it opens one. */
function rootPage({ opcode, p1, p2, p3 }: Instruction, access: 'read' | 'write'): number | undefined {
  // A DELETE with no condition empties its table without opening it.
  if (opcode === 'Clear') return p2 === MAIN_DATABASE ? p1 : undefined;
  const opens = access === 'write' ? opcode === 'OpenWrite' : opcode === 'OpenRead' || opcode === 'ReopenIdx';
  return opens && p3 === MAIN_DATABASE ? p2 : undefined;
}

/**
 * Finds the tables that a statement uses from the bytecode that SQLite compiles it to. That includes the programs of its
 * triggers and foreign key cascades. Each statement is looked at once.
 */
export class StatementTables {
  private readonly known = { read: new Map<string, string[]>(), write: new Map<string, string[]>() };
  private tableByRootPage: Map<number, string> | undefined;

  constructor(private readonly connection: Connection) {}

  /** `values` are only there because SQLite wants every parameter bound. */
  of(access: 'read' | 'write', source: string, values: readonly unknown[]): readonly string[] {
    let tables = this.known[access].get(source);
    if (!tables) this.known[access].set(source, (tables = this.explain(access, source, values)));
    return tables;
  }

  private explain(access: 'read' | 'write', source: string, values: readonly unknown[]): string[] {
    this.tableByRootPage ??= new Map(
      this.connection.prepare<[], [number, string]>('SELECT rootpage, tbl_name FROM sqlite_schema').raw().all(),
    );
    const tables = new Set<string>();
    let programs = 0;
    for (const instruction of this.connection.prepare<unknown[], Instruction>(`EXPLAIN ${source}`).all(...values)) {
      if (instruction.addr === 0) programs++;
      const page = rootPage(instruction, access);
      const table = page === undefined ? undefined : this.tableByRootPage.get(page);
      // A trigger counts every write in the lineage row of `settings`, which no screen shows.
      const isLineage = table === 'settings' && programs > 1;
      if (table !== undefined && !isLineage) tables.add(table);
    }
    return [...tables];
  }
}
