import type { Database as Connection } from 'better-sqlite3';
import { isIntactSql } from './checksums';
import { columnsOf } from './files';

export type Row = Readonly<Record<string, unknown>>;
type ReadRow = Row & { readonly position: number; readonly intact: number };

/** A row that could not be copied: its key, and whatever else was read of it. */
export interface DamagedRow {
  readonly table: string;
  readonly key: Row;
  readonly remains: Row;
}

/** What `read` gives, or undefined if it meets damage. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Goes on until the rows end or damage is met, and returns whether they ended. */
function readUntilDamage(from: Connection, source: string, take: (row: ReadRow) => void): boolean {
  const rows = ifReadable(() => from.prepare<[], ReadRow>(source).iterate());
  try {
    for (;;) {
      const next = rows && ifReadable(() => rows.next());
      if (!next || next.done) return next !== undefined;
      take(next.value);
    }
  } finally {
    rows?.return?.();
  }
}

/** A table's unique index lists its rows a second time, on other pages. */
function keyOf(connection: Connection, table: string): { index: string; indexed: string[]; key: string[] } {
  const names = (source: string, of: string): string[] => connection.prepare<[string], string>(source).pluck().all(of);
  const index = names(`SELECT name FROM pragma_index_list(?) WHERE "unique" ORDER BY origin = 'pk' DESC`, table)[0]!;
  const indexed = names('SELECT name FROM pragma_index_info(?)', index);
  const primary = names('SELECT name FROM pragma_table_info(?) WHERE pk', table);
  return { index, indexed, key: primary.length > 0 ? primary : indexed };
}

const pick = (row: Row, columns: readonly string[]): Row =>
  Object.fromEntries(columns.map((column) => [column, row[column]]));
const matching = (key: Row): string =>
  Object.keys(key)
    .map((column) => `${column} IS :${column}`)
    .join(' AND ');

/** Returns a function that says whether the row was taken. One with a value of the wrong type is not. */
function inserter(to: Connection, table: string, columns: readonly string[]): (row: Row) => boolean {
  const insert = to.prepare(`INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (:${columns.join(', :')})`);
  return (row) => {
    try {
      return insert.run(pick(row, columns)).changes > 0;
    } catch (error) {
      if (/^SQLITE_(CONSTRAINT|MISMATCH)/.test(String((error as Row).code))) return false;
      throw error;
    }
  };
}

export function hasRow(connection: Connection, { table, key }: DamagedRow): boolean {
  return connection.prepare(`SELECT 1 FROM ${table} WHERE ${matching(key)}`).get(key) !== undefined;
}

/**
 * Copies each row of a table that can be read and is intact, and returns the others. `isListWhole` is false where the
 * table and its index are both damaged, so that more may be missing.
 */
export function copyIntactRows(
  from: Connection,
  to: Connection,
  table: string,
): { damagedRows: DamagedRow[]; isListWhole: boolean } {
  const { index, indexed, key } = keyOf(to, table);
  const columns = columnsOf(to, table);
  const insert = inserter(to, table, ['rowid', ...columns]);
  // Columns are matched by position, since the damage may be in a name.
  const values = columnsOf(from, table).map((name, place) => `"${name}" AS ${columns[place]}`);
  const select = `SELECT rowid AS position, ${values.join()}, ${isIntactSql(from, table)} AS intact FROM ${table} NOT INDEXED`;
  const copied = new Set<number>();
  const failed = new Map<number, Row>();
  const take = (row: ReadRow): void => {
    if (copied.has(row.position)) return;
    if (row.intact && insert({ ...row, rowid: row.position })) copied.add(row.position);
    else failed.set(row.position, { ...row, ...failed.get(row.position) });
  };
  const fromBothEnds = (source: string, order: string, each: (row: ReadRow) => void): boolean =>
    [order, `${order} DESC`].some((direction) => readUntilDamage(from, `${source} ORDER BY ${direction}`, each));

  const isTableWhole = fromBothEnds(select, 'rowid', take);
  const one = ifReadable(() => from.prepare<[number], ReadRow>(`${select} WHERE rowid = ?`));
  const listing = `SELECT rowid AS position, ${[...key, ...indexed].join()} FROM ${table} INDEXED BY ${index}`;
  const isIndexWhole = fromBothEnds(listing, indexed[0]!, (entry) => {
    if (copied.has(entry.position)) return;
    // The index knows the key better than a damaged row does.
    failed.set(entry.position, { ...failed.get(entry.position), ...entry });
    const row = ifReadable(() => one?.get(entry.position));
    if (row) take(row);
  });

  const damagedRows = [...failed]
    .filter(([position]) => !copied.has(position))
    .map(([, remains]) => ({ table, key: pick(remains, key), remains }));
  return { damagedRows, isListWhole: isTableWhole || isIndexWhole };
}

/** Copies a damaged row from a backup, which may be of an earlier schema. Returns whether the backup had it intact. */
export function copyFromBackup(backup: Connection, to: Connection, { table, key, remains }: DamagedRow): boolean {
  const source = (): string => `SELECT * FROM ${table} WHERE ${matching(key)} AND ${isIntactSql(backup, table)}`;
  const row = ifReadable(() => backup.prepare<[Row], Row>(source()).get(key));
  if (!row) return false;
  const columns = columnsOf(to, table).filter((column) => column in row);
  // Lists are in the order of their rows, so it gets its old place if it can.
  const inPlace = inserter(to, table, ['rowid', ...columns])({ ...row, rowid: remains.position });
  return inPlace || inserter(to, table, columns)(row);
}
