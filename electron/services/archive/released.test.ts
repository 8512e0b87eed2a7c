import Sqlite from 'better-sqlite3';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BACKENDS } from '../../games';
import { databasePath, tablesOf } from '../../storage/database/files';
import { openTestDatabase, scratchFolder } from '../../storage/database/test-data';
import { registerRecords } from './game-records';
import { importFile } from './test-archives';

registerRecords(BACKENDS);

const RELEASES = ['1.0.0', '1.1.0', '1.2.0', '1.3.0'];
/** Migrations add rows to these. */
const REWRITTEN = ['settings', 'skin_parts'];
const NOT_ARCHIVED = ['map_files', 'deleted_runs'];

const rowCounts = (connection, tables: string[]) =>
  Object.fromEntries(tables.map((table) => [table, connection.prepare(`SELECT count(*) FROM ${table}`).pluck().get()]));

/** Copies a release's database into a new folder, and counts its rows before anything has migrated it. */
function released(version: string, leftOut: string[]) {
  const folder = scratchFolder();
  copyFileSync(`e2e/fixtures/${version}/arcade.db`, databasePath(folder));
  const old = new Sqlite(databasePath(folder));
  const tables = tablesOf(old).filter((table) => !leftOut.includes(table));
  const counts = rowCounts(old, tables);
  old.close();
  expect(counts.runs).toBeGreaterThan(0);
  return { folder, tables, counts };
}

test.each(RELEASES)('a database of %s opens with no repair, and keeps its rows', (version) => {
  const { folder, tables, counts } = released(version, REWRITTEN);
  const { database, told } = openTestDatabase(folder);
  expect(told).toEqual([]);
  expect(rowCounts(database.queries.sql.connection, tables)).toEqual(counts);
});

test.each(RELEASES)('an archive of %s brings as many rows as its database has', async (version) => {
  // Levels come with the runs and maps that use them, and are not counted for themselves.
  const { tables, counts } = released(version, [...REWRITTEN, ...NOT_ARCHIVED, 'levels']);
  const { database } = openTestDatabase();
  expect(await importFile(database, `e2e/fixtures/${version}/all.arcade`)).toMatchObject({ refused: 0 });
  expect(rowCounts(database.queries.sql.connection, tables)).toEqual(counts);
});
