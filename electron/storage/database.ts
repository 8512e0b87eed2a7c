import Sqlite, { type Database } from 'better-sqlite3';
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { Problem, type ProblemData } from '../../games/core/problem';
import { migrate, MIGRATIONS, schemaVersion } from '../store/migrations';
import { backupPath, databasePath, LOCK_TIMEOUT_MS, sizeOf } from './files';
import { restore } from './restore';
import { isSound, passesCheck } from './soundness';

/** A larger database would hold up the start. Its first backup checks it in the background instead. */
const CHECKED_AT_OPEN_BYTES = 4 << 20;
const SMALLEST_PAGE = 512;
const MAGIC = 'SQLite format 3\0';
const VERSION_OFFSET = 60;

/** Asks the file itself, since SQLite would create files beside it. */
function versionInHeader(path: string): number {
  const header = Buffer.alloc(VERSION_OFFSET + 4);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header.toString('latin1', 0, MAGIC.length) === MAGIC ? header.readInt32BE(VERSION_OFFSET) : 0;
}

function needsRestoring(folder: string, knownCorrupt: boolean): boolean {
  const path = databasePath(folder);
  const size = sizeOf(path);
  const refuseNewer = (version: number): void => {
    if (version > MIGRATIONS.length) throw new Problem('newer-database', { folder });
  };
  if (existsSync(path) && !statSync(path).isFile()) throw new Sqlite.SqliteError('not a file', 'SQLITE_CANTOPEN');
  if (size > 0) refuseNewer(versionInHeader(path));
  for (const place of [folder, path]) if (existsSync(place)) accessSync(place, constants.W_OK);

  // SQLite would take an empty file for a new database, and delete its log.
  if (size === 0) return existsSync(backupPath(folder)) || sizeOf(`${path}-wal`) > 0;
  if (size < SMALLEST_PAGE || knownCorrupt) return true;
  return !isSound(path, (database) => {
    refuseNewer(schemaVersion(database));
    database.prepare('SELECT 1 FROM sqlite_schema').get();
    return size > CHECKED_AT_OPEN_BYTES || passesCheck(database);
  });
}

/** Opens the folder's database for writing, restoring it if need be. Throws whatever stands in the way. */
export function openDatabase(folder: string, warn: (warning: ProblemData) => void, knownCorrupt = false): Database {
  mkdirSync(folder, { recursive: true });
  if (needsRestoring(folder, knownCorrupt)) {
    warn(restore(folder));
    // The backup may come from a newer version.
    return openDatabase(folder, warn);
  }
  const database = new Sqlite(databasePath(folder), { timeout: LOCK_TIMEOUT_MS });
  try {
    database.pragma('journal_mode = WAL');
    migrate(database);
    // Only a write shows that there is room to write.
    database.pragma(`user_version = ${MIGRATIONS.length}`);
    database.pragma('synchronous = FULL');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
