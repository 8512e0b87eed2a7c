import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import type { ProblemData } from '../../../games/core/problem';
import { listNames } from '../../system/list-names';
import { isGoodBackup } from './backup';
import { isDiskFault } from './faults';
import { databasePath, inspect, putInPlace, setAside, sizeOf, tablesOf } from './files';
import { backupsIn } from './backup-rotation';
import { passesCheck } from './integrity';
import { isUnchangedSince, readLineage } from './lineage';
import { mergeBackup } from './merge-backup';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';
import { repairLinks } from './salvage-links';
import { type DamagedRow, copyFromBackup, copyIntactRows, hasRow, ifReadable } from './salvage-rows';

/** These are worked out anew, so losing a row of one costs nothing. */
const DERIVED = new Set(['bests', 'boards', 'deleted_runs', 'map_files', 'pars']);
const LOSS_CODES: Readonly<Record<string, string>> = {
  runs: 'lost-runs',
  suspended: 'lost-runs',
  drafts: 'lost-drafts',
  maps: 'lost-maps',
};

interface Repair {
  readonly mended: number;
  readonly losses: readonly ProblemData[];
}

/** Returns the damaged rows that no backup has. */
function repairFromBackups(
  copy: Connection,
  folder: string,
  damagedRows: readonly DamagedRow[],
): readonly DamagedRow[] {
  return backupsIn(folder).reduce((left, path) => {
    const backup = left.length > 0 && ifReadable(() => new Sqlite(path, { readonly: true }));
    if (!backup) return left;
    try {
      return left.filter((damagedRow) => !copyFromBackup(backup, copy, damagedRow));
    } finally {
      backup.close();
    }
  }, damagedRows);
}

/** One warning for each kind of loss, with the names of the maps or of the players concerned. */
function describeLosses(copy: Connection, lost: readonly DamagedRow[]): ProblemData[] {
  const playerName = copy.prepare('SELECT name FROM players WHERE id = ?').pluck();
  const codeOf = ({ table }: DamagedRow): string => LOSS_CODES[table] ?? 'lost-records';
  return [...new Set(lost.map(codeOf))].map((code) => {
    const rows = lost.filter((damagedRow) => codeOf(damagedRow) === code).map(({ remains }) => remains);
    const known = rows.map((row) =>
      code === 'lost-records' ? null : (row.name ?? playerName.get(row.player_id ?? null)),
    );
    const names = listNames(known.filter((name) => typeof name === 'string'));
    return { code, values: { number: rows.length, names: names && ` (${names})` } };
  });
}

/** The rows that the player would miss. */
function countRecords(copy: Connection): number {
  return tablesOf(copy)
    .filter((table) => !DERIVED.has(table))
    .reduce((sum, table) => sum + copy.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get()!, 0);
}

function rebuild(damaged: Connection, copy: Connection, folder: string): Repair | undefined {
  // With this, SQLite reads what there is of a file that was cut short.
  damaged.unsafeMode().pragma('writable_schema = ON');
  const version = schemaVersion(damaged);
  if (version < 1 || version > MIGRATIONS.length) return undefined;
  copy.pragma('foreign_keys = OFF');
  migrate(copy, MIGRATIONS.slice(0, version));
  const copies = copy.transaction(() => tablesOf(copy).map((table) => copyIntactRows(damaged, copy, table)))();
  // With nothing readable, there is nothing to repair.
  if (countRecords(copy) === 0 && copies.every(({ isListWhole }) => !isListWhole)) return undefined;
  const damagedRows = copies.flatMap((table) => table.damagedRows).filter((damagedRow) => !hasRow(copy, damagedRow));
  // Read before a backup can supply the row.
  const lineage = readLineage(copy);
  const lost = copy.transaction(() => repairFromBackups(copy, folder, damagedRows))();
  migrate(copy);

  // Where it is not even known what is missing, all that a backup has and this lacks is taken.
  const isUncounted = copies.some(({ isListWhole }) => !isListWhole);
  const backup = isUncounted && backupsIn(folder).find(isGoodBackup);
  // A backup of the very same state has lost nothing, so restoring it is better than any repair.
  if (backup && isUnchangedSince(lineage, inspect(backup, readLineage))) return undefined;
  const recordsBefore = countRecords(copy);
  if (backup) mergeBackup(copy, backup);
  const merged = Math.max(0, countRecords(copy) - recordsBefore);
  const orphans = copy.transaction(() => repairLinks(damaged, copy, lost))();
  if (!passesCheck(copy)) return undefined;

  const matters = ({ table }: DamagedRow): boolean => !DERIVED.has(table);
  // A lost level that is in use is reported by its title later, when the levels are checked.
  const told = [...lost, ...orphans].filter((row) => matters(row) && row.table !== 'levels');
  return {
    mended: damagedRows.filter(matters).length - lost.filter(matters).length + merged,
    losses: [...describeLosses(copy, told), ...(isUncounted ? [{ code: 'lost-uncounted', values: {} }] : [])],
  };
}

/**
 * Builds a new database from every intact row of a damaged one, with the others from the backups. Returns what to tell
 * the player, or undefined if a backup is to be restored instead.
 */
export function salvage(folder: string): ProblemData[] | undefined {
  const path = databasePath(folder);
  const partial = `${path}.partial`;
  const clear = (): void => [partial, `${partial}-journal`].forEach((file) => rmSync(file, { force: true }));
  if (sizeOf(path) === 0) return undefined;
  try {
    clear();
    const copy = new Sqlite(partial);
    let repair: Repair | undefined;
    try {
      repair = inspect(path, (damaged) => rebuild(damaged, copy, folder));
    } finally {
      copy.close();
    }
    if (!repair) return undefined;
    let file = '';
    putInPlace(partial, path, () => (file = setAside(path)));
    return [{ code: 'database-repaired', values: { file, number: repair.mended } }, ...repair.losses];
  } catch (error) {
    // A full disk may be temporary, and is no reason to give up the rows.
    if (isDiskFault(error)) throw error;
    return undefined;
  } finally {
    clear();
  }
}
