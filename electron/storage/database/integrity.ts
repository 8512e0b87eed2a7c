import type { Database as Connection } from 'better-sqlite3';
import { sha256 } from '../../system/sha256';
import { hasDamagedRow } from './checksums';
import { isCorruption } from './faults';
import { columnsOf, inspect, tablesOf } from './files';
import { MIGRATIONS, schemaVersion } from './migrations';

/** The names of tables and columns are stored as text too, and a changed one may still be good SQL. */
export function layoutHash(connection: Connection): string {
  const tables = tablesOf(connection).toSorted();
  return sha256(JSON.stringify(tables.map((table) => [table, columnsOf(connection, table)]))).slice(0, 16);
}

/** For each schema from 1 on. Working one out means running the migrations, which every start would wait for. */
export const LAYOUT_HASHES: readonly string[] = [
  '0e026f0dd67d3587',
  'a1c764d3705fa7d4',
  '34a924ada1e8616a',
  '024ad58857da187d',
];

export function passesCheck(connection: Connection): boolean {
  if (connection.pragma('integrity_check(1)', { simple: true }) !== 'ok') return false;
  const version = schemaVersion(connection);
  if (version === 0 || version > MIGRATIONS.length) return true;
  return layoutHash(connection) === LAYOUT_HASHES[version - 1] && !hasDamagedRow(connection);
}

/** Throws where it cannot tell. */
export function isSound(path: string, check = passesCheck): boolean {
  try {
    return inspect(path, check);
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}
