import type { Database as Connection } from 'better-sqlite3';
import { createHash } from 'node:crypto';
import { columnsOf, tablesOf } from './files';

/** A row from before schema 4 has no checksum, and can only be checked to hold JSON in these columns. */
const JSON_COLUMNS: Readonly<Record<string, readonly string[]>> = {
  settings: ['value'],
  players: ['preferences'],
  maps: ['notes'],
  boards: ['settings'],
  runs: ['settings', 'outcome'],
  suspended: ['setup', 'opponent'],
  drafts: ['draft'],
  skin_pictures: ['refusal'],
  matches: ['terms'],
  claims: ['claim'],
};
/** As many as a JavaScript number holds exactly. */
const CHECKSUM_BYTES = 6;

const withFunction = new WeakSet<Connection>();

function checksumOf(...values: unknown[]): number {
  const hash = createHash('sha256').update(
    JSON.stringify(values.map((value) => (value instanceof Uint8Array ? [value.length] : value))),
  );
  for (const value of values) if (value instanceof Uint8Array) hash.update(value);
  return hash.digest().readUIntBE(0, CHECKSUM_BYTES);
}

/** The SQL that works out the checksum of `row`. Undefined for a table that has none. */
function checksumSql(connection: Connection, table: string, row = table): string | undefined {
  const columns = columnsOf(connection, table);
  if (!columns.includes('checksum')) return undefined;
  if (!withFunction.has(connection)) connection.function('checksum_of', { varargs: true }, checksumOf);
  withFunction.add(connection);
  const values = columns.filter((column) => column !== 'checksum').map((column) => `${row}.${column}`);
  return `checksum_of(${values.join()})`;
}

/** An SQL condition: the row is still what was stored. SQLite's own check does not look inside values. */
export function isIntactSql(connection: Connection, table: string): string {
  const checksum = checksumSql(connection, table);
  const json = columnsOf(connection, table)
    .filter((column) => JSON_COLUMNS[table]?.includes(column))
    .map((column) => `json_valid(${column}) IS NOT 0`);
  return ['true', ...json, ...(checksum ? [`(checksum = ${checksum}) IS NOT 0`] : [])].join(' AND ');
}

/** `onRow` may throw, to stop the search. */
export function hasDamagedRow(connection: Connection, onRow?: () => void): boolean {
  return tablesOf(connection).some((table) => {
    const verdicts = connection.prepare(`SELECT ${isIntactSql(connection, table)} FROM ${table}`).pluck();
    for (const isIntact of verdicts.iterate()) {
      if (!isIntact) return true;
      onRow?.();
    }
    return false;
  });
}

export function fillMissingChecksums(connection: Connection): void {
  for (const table of tablesOf(connection)) {
    const checksum = checksumSql(connection, table);
    if (checksum) connection.exec(`UPDATE ${table} SET checksum = ${checksum} WHERE checksum IS NULL`);
  }
}

/** Gives a checksum to each row that this connection writes. Changing a damaged row does not make it pass for intact. */
export function keepChecksums(connection: Connection): void {
  for (const table of tablesOf(connection)) {
    const checksum = checksumSql(connection, table);
    if (!checksum) continue;
    const renew = `BEGIN UPDATE ${table} SET checksum = ${checksum} WHERE rowid = new.rowid; END`;
    const wasIntact = `(old.checksum = ${checksumSql(connection, table, 'old')}) IS NOT 0`;
    const columns = columnsOf(connection, table).filter((column) => column !== 'checksum');
    connection.exec(`
      CREATE TEMP TRIGGER IF NOT EXISTS checksum_new_${table} AFTER INSERT ON main.${table} ${renew};
      CREATE TEMP TRIGGER IF NOT EXISTS checksum_changed_${table} AFTER UPDATE OF ${columns.join()} ON main.${table}
      WHEN ${wasIntact} ${renew}`);
  }
}
