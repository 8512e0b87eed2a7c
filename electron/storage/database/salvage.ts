import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import type { ProblemData } from '../../../games/core/problem';
import { listNames } from '../../system/list-names';
import { isGoodBackup } from './backup';
import { isDiskFault } from './faults';
import { databasePath, inspect, putInPlace, setAside, sizeOf, tablesOf } from './files';
import { backupsIn } from './generations';
import { passesCheck } from './integrity';
import { mergeBackup } from './merge-backup';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';
import { mendLinks } from './salvage-links';
import { type Casualty, copyFromBackup, copyIntactRows, hasRow, ifReadable } from './salvage-rows';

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

/** Returns the casualties that no backup has. */
function mendFromBackups(copy: Connection, folder: string, casualties: readonly Casualty[]): readonly Casualty[] {
  return backupsIn(folder).reduce((left, path) => {
    const backup = left.length > 0 && ifReadable(() => new Sqlite(path, { readonly: true }));
    if (!backup) return left;
    try {
      return left.filter((casualty) => !copyFromBackup(backup, copy, casualty));
    } finally {
      backup.close();
    }
  }, casualties);
}

/** One warning for each kind of loss, with the names of the maps or of the players concerned. */
function describeLosses(copy: Connection, lost: readonly Casualty[]): ProblemData[] {
  const playerName = copy.prepare('SELECT name FROM players WHERE id = ?').pluck();
  const codeOf = ({ table }: Casualty): string => LOSS_CODES[table] ?? 'lost-records';
  return [...new Set(lost.map(codeOf))].map((code) => {
    const rows = lost.filter((casualty) => codeOf(casualty) === code).map(({ remains }) => remains);
    const known = rows.map((row) =>
      code === 'lost-records' ? null : (row.name ?? playerName.get(row.player_id ?? null)),
    );
    const names = listNames(known.filter((name) => typeof name === 'string'));
    return { code, values: { number: rows.length, names: names && ` (${names})` } };
  });
}

function rebuild(damaged: Connection, copy: Connection, folder: string): Repair | undefined {
  // With this, SQLite reads what there is of a file that was cut short.
  damaged.unsafeMode().pragma('writable_schema = ON');
  const version = schemaVersion(damaged);
  if (version < 1 || version > MIGRATIONS.length) return undefined;
  copy.pragma('foreign_keys = OFF');
  migrate(copy, MIGRATIONS.slice(0, version));
  const copies = copy.transaction(() => tablesOf(copy).map((table) => copyIntactRows(damaged, copy, table)))();
  const casualties = copies.flatMap((table) => table.casualties).filter((casualty) => !hasRow(copy, casualty));
  const lost = copy.transaction(() => mendFromBackups(copy, folder, casualties))();
  migrate(copy);

  // Where it is not even known what is missing, all that a backup has and this lacks is taken.
  const isUncounted = copies.some(({ isListWhole }) => !isListWhole);
  const backup = isUncounted && backupsIn(folder).find(isGoodBackup);
  if (backup) mergeBackup(copy, backup);
  const orphans = copy.transaction(() => mendLinks(damaged, copy, lost))();
  if (!passesCheck(copy)) return undefined;

  const matters = ({ table }: Casualty): boolean => !DERIVED.has(table);
  // A level that is in use is told of by its title, when the levels are checked.
  const told = [...lost, ...orphans].filter((row) => matters(row) && row.table !== 'levels');
  return {
    mended: casualties.filter(matters).length - lost.filter(matters).length,
    losses: [...describeLosses(copy, told), ...(isUncounted ? [{ code: 'lost-uncounted', values: {} }] : [])],
  };
}

/**
 * Builds a new database from every intact row of a damaged one, with the others from the backups. Returns what to tell
 * the player, or undefined if not even the list of tables can be read.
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
    // A full disk may pass, and is no reason to give up the rows.
    if (isDiskFault(error)) throw error;
    return undefined;
  } finally {
    clear();
  }
}
