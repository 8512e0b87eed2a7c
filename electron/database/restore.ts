import { copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ProblemData } from '../../games/core/problem';
import { localDay } from '../../games/text/local-day';
import { isGoodBackup } from './backup';
import { backupPath, databasePath, putInPlace } from './files';

/** Returns the file's new name. Its log goes with it, under the name that SQLite will look for. */
function setAside(folder: string, path: string): string {
  const stem = join(folder, `${basename(path, '.db')}.damaged-${localDay(Date.now())}`);
  let aside = `${stem}.db`;
  for (let copy = 2; existsSync(aside) || existsSync(`${aside}-wal`); copy++) aside = `${stem}-${copy}.db`;
  for (const suffix of ['', '-wal', '-shm', '-journal']) {
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  }
  return basename(aside);
}

/** Puts the backup in place of a database that is damaged or missing, and returns what to tell the player. */
export function restore(folder: string): ProblemData {
  const path = databasePath(folder);
  const backup = backupPath(folder);
  const wasThere = existsSync(path);
  if (!existsSync(backup)) return { code: 'database-lost', values: { file: setAside(folder, path) } };
  if (!isGoodBackup(backup)) {
    const [database, copy] = [setAside(folder, path), setAside(folder, backup)];
    return { code: 'database-lost', values: { file: wasThere ? database : copy } };
  }

  const partial = `${path}.partial`;
  try {
    // The copy comes first, so that a full disk leaves everything as it was.
    copyFileSync(backup, partial);
    const file = setAside(folder, path);
    putInPlace(partial, path);
    const time = statSync(backup).mtimeMs;
    return { code: wasThere ? 'database-restored' : 'database-missing', values: { file, time } };
  } finally {
    rmSync(partial, { force: true });
  }
}
