import type { Database as Connection } from 'better-sqlite3';
import { JSON_COLUMNS, MIGRATIONS, schemaVersion } from './migrations';
import { isCorruption } from './faults';
import { inspect, tablesOf } from './files';

function holdsBrokenJson(connection: Connection): boolean {
  // A database is checked before it is migrated, and so may lack the later tables.
  const tables = tablesOf(connection);
  return Object.entries(JSON_COLUMNS).some(([table, columns]) => {
    if (!tables.includes(table)) return false;
    const broken = columns.map((column) => `NOT json_valid(${column})`).join(' OR ');
    return connection.prepare(`SELECT 1 FROM ${table} WHERE ${broken}`).get() !== undefined;
  });
}

export function passesCheck(connection: Connection): boolean {
  if (connection.pragma('integrity_check(1)', { simple: true }) !== 'ok') return false;
  const version = schemaVersion(connection);
  return version === 0 || version > MIGRATIONS.length || !holdsBrokenJson(connection);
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
