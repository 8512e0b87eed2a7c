import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import type { ProblemData } from '../../../games/core/problem';
import { isGoodBackup } from './backup';
import { databasePath, inspect, putInPlace, setAside } from './files';
import { backupsIn } from './backup-rotation';
import { descendsFrom, type Lineage, readLineage } from './lineage';
import { MIGRATIONS, schemaVersion } from './migrations';

/** Returns the name under which the database was set aside. */
function replaceWith(backup: string, path: string): string {
  const partial = `${path}.partial`;
  try {
    // The copy comes first, so that a full disk leaves everything as it was.
    copyFileSync(backup, partial);
    const file = setAside(path);
    putInPlace(partial, path);
    return file;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Puts the newest good backup in place of a database that is damaged or missing. Returns what to tell the player. */
export function restore(folder: string): ProblemData {
  const path = databasePath(folder);
  const wasThere = existsSync(path);
  const spoilt: string[] = [];
  for (const backup of backupsIn(folder)) {
    if (isGoodBackup(backup)) {
      const values = { file: replaceWith(backup, path), time: statSync(backup).mtimeMs };
      return { code: wasThere ? 'database-restored' : 'database-missing', values };
    }
    spoilt.push(setAside(backup));
  }
  const file = setAside(path);
  return { code: 'database-lost', values: { file: wasThere ? file : (spoilt[0] ?? file) } };
}

export function broughtBackFrom(backup: string): ProblemData {
  return { code: 'database-behind', values: { time: statSync(backup).mtimeMs } };
}

/** Undefined for a file that this version cannot read. */
function lineageOf(path: string): Lineage | undefined {
  try {
    return inspect(path, (connection) => {
      const version = schemaVersion(connection);
      return version > 0 && version <= MIGRATIONS.length ? readLineage(connection) : undefined;
    });
  } catch {
    return undefined;
  }
}

/**
 * A database that has lost its write-ahead log is sound, but earlier than its backup, which then takes its place. Where
 * neither grew out of the other, each may have records of its own, and the backup is returned to be merged.
 */
export function catchUp(
  folder: string,
  warn: (warning: ProblemData) => void,
): { readonly backup: string; readonly lineage: Lineage } | undefined {
  const path = databasePath(folder);
  const own = lineageOf(path) ?? { openings: [], changes: 0 };
  for (const backup of backupsIn(folder)) {
    const lineage = lineageOf(backup);
    if (!lineage) continue;
    // A backup from 1.0.0 has no lineage, and was already merged when the database got its own.
    if (descendsFrom(own, lineage) || (lineage.openings.length === 0 && own.openings.length > 0)) return undefined;
    const isBehind = descendsFrom(lineage, own) || inspect(path, schemaVersion) === 0;
    if (!isBehind) return { backup, lineage };
    if (isGoodBackup(backup)) {
      replaceWith(backup, path);
      warn(broughtBackFrom(backup));
      return undefined;
    }
    warn({ code: 'latest-lost', values: { file: setAside(backup) } });
  }
  return undefined;
}
