import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { rmSync } from 'node:fs';
import type { ProblemData } from '../../games/core/problem';
import { isCorruption } from './faults';
import { databasePath, inspect, putInPlace, setAside, sizeOf, tablesOf } from './files';
import { passesCheck } from './integrity';
import { damagedLevels, mendLevels } from './level-texts';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';

function unreadableLevels(connection: Connection): number[] {
  const textOf = connection.prepare('SELECT text FROM levels WHERE rowid = ?');
  const rows = connection.prepare<[], number>('SELECT rowid FROM levels').pluck().all();
  return rows.filter((row) => {
    try {
      textOf.get(row);
      return false;
    } catch (error) {
      if (isCorruption(error)) return true;
      throw error;
    }
  });
}

/** Copies every row, with an empty text for each of the `unreadable` levels. */
function copyAround(unreadable: readonly number[], from: Connection, to: Connection): void {
  for (const table of tablesOf(to)) {
    const columns = to
      .prepare(`SELECT * FROM ${table}`)
      .columns()
      .map(({ name }) => name);
    const values = columns.map((name) =>
      table === 'levels' && name === 'text' ? `CASE WHEN rowid IN (${unreadable.join()}) THEN '' ELSE text END` : name,
    );
    const insert = to.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
    for (const row of from.prepare(`SELECT ${values.join()} FROM ${table}`).raw().iterate()) insert.run(row);
  }
}

function rebuild(damaged: Connection, partial: string, folder: string): ProblemData[] | undefined {
  const version = schemaVersion(damaged);
  const unreadable = version > 0 ? unreadableLevels(damaged) : [];
  if (unreadable.length === 0) return undefined;
  const copy = new Sqlite(partial);
  try {
    migrate(copy, MIGRATIONS.slice(0, version));
    copy.transaction(() => {
      copy.pragma('defer_foreign_keys = ON');
      copyAround(unreadable, damaged, copy);
    })();
    return passesCheck(copy) ? mendLevels(copy, folder, damagedLevels(copy)) : undefined;
  } finally {
    copy.close();
  }
}

/**
 * A bad page in the middle of a long level makes SQLite condemn the whole file. If all else can be read, this rebuilds
 * the database around such levels, and returns what to tell the player.
 */
export function salvage(folder: string): ProblemData[] | undefined {
  const path = databasePath(folder);
  const partial = `${path}.partial`;
  if (sizeOf(path) === 0) return undefined;
  try {
    rmSync(partial, { force: true });
    const warnings = inspect(path, (damaged) => rebuild(damaged, partial, folder));
    if (warnings) putInPlace(partial, path, () => setAside(path));
    return warnings;
  } catch {
    // The damage goes further, and a backup must do.
    return undefined;
  } finally {
    rmSync(partial, { force: true });
  }
}
