import Sqlite, { type Database } from 'better-sqlite3';
import { closeSync, fsyncSync, openSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** How long to wait for another program's lock. The main thread stands still meanwhile. */
export const LOCK_TIMEOUT_MS = 500;

export const databasePath = (folder: string): string => join(folder, 'arcade.db');
export const backupPath = (folder: string): string => join(folder, 'arcade.backup.db');

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** A read-only connection never folds the write-ahead log into the file, so both stay as they are. */
export function inspect<Result>(path: string, look: (database: Database) => Result): Result {
  const database = new Sqlite(path, { readonly: true, timeout: LOCK_TIMEOUT_MS });
  try {
    return look(database);
  } finally {
    database.close();
  }
}

/** Renames a file once all of it is on the disk. */
export function putInPlace(partial: string, path: string): void {
  const descriptor = openSync(partial, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, path);
}
