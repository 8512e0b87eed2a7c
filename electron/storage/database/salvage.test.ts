import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyAll } from '../../../scripts/lib/copy.js';
import { nextInt, seedRandom } from '../../../games/core/random';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { openTestDatabase, ownRun, scratchFolder } from './test-data';
import { backUp } from './backup';
import { backupPath, columnsOf, databasePath, inspect, tablesOf } from './files';

const PAGE = 4096;
const played = [ownRun('ana'), ownRun('ana', 'so_long')];
const copyOf = (run, player = 'ana') => ({ ...run, player, id: crypto.randomUUID() });
const codes = (told) => told.map(({ code }) => code);

function contents({ queries: { sql } }) {
  const rowsOf = (table) => sql.all(`SELECT * FROM ${table}`).filter(({ name }) => name !== 'lineage');
  const asText = (table) => rowsOf(table).map((row) => JSON.stringify(row));
  return Object.fromEntries(tablesOf(sql.connection).map((table) => [table, asText(table).sort()]));
}

/** A closed folder. Its backup has a draft and forty runs by ana. Later came forty by bo, on another board. */
function folderWithLaterRuns({ allBackedUp = false } = {}) {
  const { database } = openTestDatabase();
  const { runs, players, sql } = database.queries;
  const addRuns = (run, player) => sql.transaction(() => [...Array(40)].forEach(() => runs.add(copyOf(run, player))));
  addRuns(played[0], 'ana');
  soLongQueries(database.queries).drafts.set(players.require('ana'), { name: 'my draft', rows: ['1P'] });
  backUp(database.folder);
  addRuns(played[1], 'bo');
  if (allBackedUp) backUp(database.folder);
  const before = contents(database);
  database.queries.close();
  return { folder: database.folder, before };
}

function spoilt(original, change) {
  const folder = scratchFolder();
  copyAll(original, folder);
  const bytes = readFileSync(databasePath(folder));
  writeFileSync(databasePath(folder), change(bytes) ?? bytes);
  return folder;
}

const pagesOf = (folder, condition) =>
  inspect(databasePath(folder), (connection) =>
    connection.prepare(`SELECT pageno, ncell FROM dbstat JOIN sqlite_schema USING (name) WHERE ${condition}`).all(),
  );
const zero = (pageno) => (bytes) => bytes.fill(0, (pageno - 1) * PAGE, pageno * PAGE);
const flipAt = (find) => (bytes) => void (bytes[bytes.lastIndexOf(find) + 3] ^= 1);

test('every table has a checksum for each row, apart from the levels, which are stored by their hash', () => {
  const { connection } = openTestDatabase().database.queries.sql;
  expect(tablesOf(connection).filter((table) => !columnsOf(connection, table).includes('checksum'))).toEqual([
    'levels',
  ]);
});

test('a zeroed page of an index, of the bests or of the boards costs nothing', () => {
  const { folder, before } = folderWithLaterRuns();
  const pages = pagesOf(folder, `(type = 'index' AND tbl_name IN ('runs', 'players')) OR name IN ('bests', 'boards')`);
  for (const { pageno } of pages) {
    const { database, told } = openTestDatabase(spoilt(folder, zero(pageno)));
    expect(codes(told)).toEqual(['database-repaired']);
    expect(contents(database)).toEqual(before);
  }
});

test('a zeroed page of runs costs only those on it that no backup has, and they are counted', () => {
  const { folder } = folderWithLaterRuns();
  const pages = pagesOf(folder, `name = 'runs' AND pagetype = 'leaf'`);
  const open = ({ pageno }) => openTestDatabase(spoilt(folder, zero(pageno)));
  const [early, late] = [pages[0], pages.at(-2)];
  expect(open(early).told).toMatchObject([{ code: 'database-repaired', values: { number: early.ncell } }]);
  const { database, told } = open(late);
  expect(told).toMatchObject([{ code: 'database-repaired' }, { code: 'lost-runs', values: { number: late.ncell } }]);
  expect(database.queries.sql.count('runs')).toBe(80 - late.ncell);
});

test('a player who is in no backup keeps their name and their runs', () => {
  const { folder, before } = folderWithLaterRuns();
  const { database } = openTestDatabase(spoilt(folder, zero(pagesOf(folder, `name = 'players'`)[0].pageno)));
  expect(contents(database)).toEqual(before);
});

test('a file that is cut short keeps the runs in what is left', () => {
  const { folder } = folderWithLaterRuns();
  const { database } = openTestDatabase(spoilt(folder, (bytes) => bytes.subarray(0, -PAGE)));
  expect(database.queries.sql.count('runs')).toBeGreaterThan(60);
});

test.each([
  ['a draft', 'my draft'],
  ['an input log', Buffer.from(played[1].inputs)],
])('one changed byte in %s never reaches a backup, and is mended from one', (_what, find) => {
  const { folder: original, before } = folderWithLaterRuns({ allBackedUp: true });
  const folder = spoilt(original, flipAt(find));
  expect(backUp(folder).verdict).toBe('corrupt');
  expect(readFileSync(backupPath(folder)).equals(readFileSync(backupPath(original)))).toBe(true);
  const { database, told } = openTestDatabase(folder);
  expect(told).toMatchObject([{ code: 'database-repaired', values: { number: 1 } }]);
  expect(contents(database)).toEqual(before);
});

test('a changed name of a column costs nothing', () => {
  const { folder, before } = folderWithLaterRuns();
  const { database } = openTestDatabase(spoilt(folder, flipAt('chosen INTEGER')));
  expect(contents(database)).toEqual(before);
});

test('a table that cannot be read at all comes from the backup, and the other tables keep what is newer', () => {
  const { database, told } = openTestDatabase(spoilt(folderWithLaterRuns().folder, flipAt('key_chosen INTEGER')));
  expect(codes(told)).toEqual(['database-repaired', 'lost-uncounted']);
  expect(database.queries.sql.count('runs')).toBe(40);
  expect(database.queries.players.roster().players).toEqual(['ana', 'bo']);
});

test('a changed input log that no backup has is left out, and its player is named', () => {
  const folder = spoilt(folderWithLaterRuns().folder, flipAt(Buffer.from(played[1].inputs)));
  const { database, told } = openTestDatabase(folder);
  expect(told[1]).toEqual({ code: 'lost-runs', values: { number: 1, names: ' (bo)' } });
  expect(database.queries.sql.count('runs')).toBe(79);
  expect(backUp(folder).verdict).toBe('done');
});

test('writing to a damaged row does not make it pass the check', () => {
  const { database } = openTestDatabase();
  const { players, sql } = database.queries;
  const ana = players.add('ana');
  sql.run('UPDATE players SET checksum = 1');
  players.setPreferences({ bindings: {} }, ana);
  expect(backUp(database.folder).verdict).toBe('corrupt');
});

test('whichever stored byte changes, all that was backed up is there afterwards', () => {
  const { folder, before } = folderWithLaterRuns({ allBackedUp: true });
  const bytes = readFileSync(databasePath(folder));
  const used = [...bytes.keys()].filter((place) => bytes[place] !== 0);
  const random = seedRandom('bytes');
  for (let round = 0; round < 12; round++) {
    const [place, bit] = [used[nextInt(random, used.length)], nextInt(random, 8)];
    const { database } = openTestDatabase(spoilt(folder, (file) => void (file[place] ^= 1 << bit)));
    expect(contents(database), `byte ${place}, bit ${bit}`).toEqual(before);
  }
});
