import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { Problem, type ProblemData } from '../../../games/core/problem';
import { isGoodBackup } from './backup';
import { isCorruption } from './faults';
import { databasePath, isLarge, LOCK_TIMEOUT_MS, sizeOf } from './files';
import { backupsIn } from './backup-rotation';
import { isSound, passesCheck } from './integrity';
import { damagedLevels, repairLevels } from './level-texts';
import { continueLineage, readLineage } from './lineage';
import { lacksRecords, mergeBackup } from './merge-backup';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';
import { broughtBackFrom, catchUp, restore } from './restore';
import { salvage } from './salvage';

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

function hasReadableLineage(connection: Connection): boolean {
  try {
    readLineage(connection);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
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
  if (size === 0) return backupsIn(folder).length > 0 || sizeOf(`${path}-wal`) > 0;
  if (size < SMALLEST_PAGE || knownCorrupt) return true;
  return !isSound(path, (connection) => {
    refuseNewer(schemaVersion(connection));
    connection.prepare('SELECT 1 FROM sqlite_schema').get();
    return isLarge(folder) ? hasReadableLineage(connection) : passesCheck(connection);
  });
}

/** The cheap comparison comes first, since it usually rules out a backup from 1.0.0 without the full check. */
function isWorthMerging(connection: Connection, backup: string): boolean {
  try {
    return lacksRecords(connection, backup) && isGoodBackup(backup);
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}

/** Opens the folder's database for writing, and repairs or restores it if need be. Throws if it cannot be opened. */
export function openConnection(folder: string, warn: (warning: ProblemData) => void, knownCorrupt = false): Connection {
  mkdirSync(folder, { recursive: true });
  if (needsRestoring(folder, knownCorrupt)) {
    for (const warning of salvage(folder) ?? [restore(folder)]) warn(warning);
    // The backup may come from a newer version.
    return openConnection(folder, warn);
  }
  const diverged = catchUp(folder, warn);
  const connection = new Sqlite(databasePath(folder), { timeout: LOCK_TIMEOUT_MS });
  try {
    // On macOS a plain fsync stops at the drive's cache. This covers checkpoints too, and does nothing elsewhere.
    connection.pragma('fullfsync = ON');
    connection.pragma('journal_mode = WAL');
    migrate(connection);
    if (diverged && isWorthMerging(connection, diverged.backup) && mergeBackup(connection, diverged.backup)) {
      warn(broughtBackFrom(diverged.backup));
    }
    // This write also shows that there is room to write.
    continueLineage(connection, diverged?.lineage);
    connection.pragma('synchronous = FULL');
    if (!isLarge(folder)) {
      for (const warning of repairLevels(connection, folder, damagedLevels(connection))) warn(warning);
    }
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
