import { rmSync } from 'node:fs';
import { schemaVersion } from './migrations';
import { backupPath, databasePath, inspect, putInPlace } from './files';
import { isSound, passesCheck } from './integrity';

/** An empty file is a sound database to SQLite, and no backup. */
export function isGoodBackup(path: string): boolean {
  return isSound(path, (connection) => schemaVersion(connection) > 0 && passesCheck(connection));
}

/** Replaces the backup only with a copy that passes the check. Throws if the copy cannot be made. */
export function backUp(folder: string): 'done' | 'corrupt' {
  const partial = `${backupPath(folder)}.partial`;
  const clear = (): void => [partial, `${partial}-journal`].forEach((path) => rmSync(path, { force: true }));
  if (!isSound(databasePath(folder))) return 'corrupt';
  try {
    clear();
    inspect(databasePath(folder), (connection) => connection.prepare('VACUUM INTO ?').run(partial));
    if (!isGoodBackup(partial)) throw new Error('The copy failed its check');
    putInPlace(partial, backupPath(folder));
    return 'done';
  } finally {
    clear();
  }
}
