import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { hasDamagedRow } from './checksums';
import { isCorruption } from './faults';
import { columnsOf, inspect, tablesOf } from './files';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';

const expectedLayouts = new Map<number, string>();

function layoutOf(connection: Connection): string {
  return JSON.stringify(
    tablesOf(connection)
      .toSorted()
      .map((table) => [table, columnsOf(connection, table)]),
  );
}

/** The names of tables and columns are stored as text too, and a changed one may still be good SQL. */
function hasExpectedLayout(connection: Connection, version: number): boolean {
  if (!expectedLayouts.has(version)) {
    const model = new Sqlite(':memory:');
    migrate(model, MIGRATIONS.slice(0, version));
    expectedLayouts.set(version, layoutOf(model));
    model.close();
  }
  return layoutOf(connection) === expectedLayouts.get(version);
}

export function passesCheck(connection: Connection): boolean {
  if (connection.pragma('integrity_check(1)', { simple: true }) !== 'ok') return false;
  const version = schemaVersion(connection);
  if (version === 0 || version > MIGRATIONS.length) return true;
  return hasExpectedLayout(connection, version) && !hasDamagedRow(connection);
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
