import type { Database } from 'better-sqlite3';
import { JSON_COLUMNS, MIGRATIONS, schemaVersion } from '../store/migrations';
import { isCorruption } from './faults';
import { inspect } from './files';

function holdsBrokenJson(database: Database): boolean {
  return Object.entries(JSON_COLUMNS).some(([table, columns]) => {
    const broken = columns.map((column) => `NOT json_valid(${column})`).join(' OR ');
    return database.prepare(`SELECT 1 FROM ${table} WHERE ${broken}`).get() !== undefined;
  });
}

export function passesCheck(database: Database): boolean {
  if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') return false;
  return schemaVersion(database) !== MIGRATIONS.length || !holdsBrokenJson(database);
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
