import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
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
export function inspect<Result>(path: string, look: (connection: Connection) => Result): Result {
  const connection = new Sqlite(path, { readonly: true, timeout: LOCK_TIMEOUT_MS });
  try {
    return look(connection);
  } finally {
    connection.close();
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
