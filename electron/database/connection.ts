import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { Problem, type ProblemData } from '../../games/core/problem';
import { backupPath, databasePath, LOCK_TIMEOUT_MS, sizeOf } from './files';
import { isSound, passesCheck } from './integrity';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';
import { restore } from './restore';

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
  return !isSound(path, (connection) => {
    refuseNewer(schemaVersion(connection));
    connection.prepare('SELECT 1 FROM sqlite_schema').get();
    return size > CHECKED_AT_OPEN_BYTES || passesCheck(connection);
  });
}

/** Opens the folder's database for writing, restoring it if need be. Throws whatever stands in the way. */
export function openConnection(folder: string, warn: (warning: ProblemData) => void, knownCorrupt = false): Connection {
  mkdirSync(folder, { recursive: true });
  if (needsRestoring(folder, knownCorrupt)) {
    warn(restore(folder));
    // The backup may come from a newer version.
    return openConnection(folder, warn);
  }
  const connection = new Sqlite(databasePath(folder), { timeout: LOCK_TIMEOUT_MS });
  try {
    connection.pragma('journal_mode = WAL');
    migrate(connection);
    // Only a write shows that there is room to write.
    connection.pragma(`user_version = ${MIGRATIONS.length}`);
    connection.pragma('synchronous = FULL');
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
