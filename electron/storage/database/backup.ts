import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import { isCorruption } from './faults';
import { backupPath, databasePath, inspect, putInPlace, setAside } from './files';
import { rotateBackups, backupsIn } from './backup-rotation';
import { isSound, passesCheck } from './integrity';
import { damagedLevels, repairLevel } from './level-texts';
import { lacksRuns } from './merge-backup';
import { MIGRATIONS, schemaVersion } from './migrations';

export type BackupReport =
  | { readonly verdict: 'done'; readonly damagedLevels: readonly string[] }
  | { readonly verdict: 'corrupt' }
  | { readonly verdict: 'lacks-runs'; readonly backup: string };

/** SQLite takes an empty file for a valid database, but it is no backup. A damaged level does not spoil a backup. */
export function isGoodBackup(path: string): boolean {
  return isSound(path, (connection) => schemaVersion(connection) > 0 && passesCheck(connection));
}

/** The latest backup, if it has runs that `copy` has lost. One that cannot be compared is set aside, not replaced. */
function fullerBackup(copy: Connection, folder: string): string | undefined {
  for (const backup of backupsIn(folder)) {
    try {
      const version = inspect(backup, schemaVersion);
      if (version > MIGRATIONS.length) {
        setAside(backup, 'newer');
        continue;
      }
      if (version > 0 && !lacksRuns(copy, backup)) return undefined;
      if (isGoodBackup(backup)) return backup;
    } catch (error) {
      if (!isCorruption(error)) throw error;
    }
    setAside(backup);
  }
  return undefined;
}

function review(partial: string, folder: string): BackupReport {
  const copy = new Sqlite(partial);
  try {
    const backup = fullerBackup(copy, folder);
    if (backup) return { verdict: 'lacks-runs', backup };
    const damaged = damagedLevels(copy);
    // Otherwise newer backups would in time replace the last one with a good text.
    for (const hash of damaged) repairLevel(copy, folder, hash);
    return { verdict: 'done', damagedLevels: damaged };
  } finally {
    copy.close();
  }
}

/** Adds a backup, if the copy passes the check and has lost no run. Throws if the copy cannot be made. */
export function backUp(folder: string): BackupReport {
  const partial = `${backupPath(folder)}.partial`;
  const clear = (): void => [partial, `${partial}-journal`].forEach((path) => rmSync(path, { force: true }));
  if (!isSound(databasePath(folder))) return { verdict: 'corrupt' };
  try {
    clear();
    inspect(databasePath(folder), (connection) => connection.prepare('VACUUM INTO ?').run(partial));
    if (!isGoodBackup(partial)) throw new Error('The copy failed its check');
    const report = review(partial, folder);
    if (report.verdict === 'done') putInPlace(partial, backupPath(folder), () => rotateBackups(folder));
    return report;
  } finally {
    clear();
  }
}
