import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { closeSync, existsSync, fsyncSync, openSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { localDay } from '../../../games/text/local-day';
import { renamePatientlySync } from '../../system/rename';

/** How long to wait for another program's lock. The main thread stands still meanwhile. */
export const LOCK_TIMEOUT_MS = 500;

export const databasePath = (folder: string): string => join(folder, 'arcade.db');
export const backupPath = (folder: string, generation = 0): string =>
  join(folder, generation === 0 ? 'arcade.backup.db' : `arcade.backup.${generation}.db`);

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Checking a large database would hold up the start. Its first backup checks it in the background instead. */
export function isLarge(folder: string): boolean {
  return sizeOf(databasePath(folder)) > 4 << 20;
}

/** A read-only connection never copies the write-ahead log into the file, so both stay as they are. */
export function inspect<Result>(path: string, look: (connection: Connection) => Result): Result {
  const connection = new Sqlite(path, { readonly: true, timeout: LOCK_TIMEOUT_MS });
  try {
    return look(connection);
  } finally {
    connection.close();
  }
}

/** Copies the write-ahead log into the file, and empties it. Returns false if a reader kept a part from being copied. */
export function flushLog(connection: Connection): boolean {
  connection.pragma('busy_timeout = 0');
  try {
    const [result] = connection.pragma('wal_checkpoint(TRUNCATE)') as {
      busy: number;
      log: number;
      checkpointed: number;
    }[];
    const { busy, log, checkpointed } = result!;
    return !busy || (log >= 0 && log === checkpointed);
  } finally {
    connection.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`);
  }
}

/** During `work`, the tables of the file at `path` are `backup.*`. */
export function withBackup<Result>(connection: Connection, path: string, work: () => Result): Result {
  connection.prepare('ATTACH ? AS backup').run(path);
  try {
    return work();
  } finally {
    connection.exec('DETACH backup');
  }
}

export function tablesOf(connection: Connection): string[] {
  const source = `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`;
  return connection.prepare<[], string>(source).pluck().all();
}

export function columnsOf(connection: Connection, table: string): string[] {
  return connection.prepare<[string], string>(`SELECT name FROM pragma_table_info(?, 'main')`).pluck().all(table);
}

/** Returns the file's new name. Its log goes with it, under the name that SQLite will look for. */
export function setAside(path: string, reason: 'damaged' | 'newer' = 'damaged'): string {
  const stem = join(dirname(path), `${basename(path, '.db')}.${reason}-${localDay(Date.now())}`);
  let aside = `${stem}.db`;
  for (let copy = 2; existsSync(aside) || existsSync(`${aside}-wal`); copy++) aside = `${stem}-${copy}.db`;
  for (const suffix of ['', '-wal', '-shm', '-journal']) {
    if (existsSync(path + suffix)) renamePatientlySync(path + suffix, aside + suffix);
  }
  return basename(aside);
}

/** Renames a file once all of it is on the disk. */
export function putInPlace(partial: string, path: string, makeRoom?: () => void): void {
  const descriptor = openSync(partial, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  makeRoom?.();
  renamePatientlySync(partial, path);
}
