import { expect, test } from 'vitest';
import { soLongSetup } from '../../../games/so_long/puzzle/rules/revisions';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { openTestDatabase, ownRun } from '../../storage/database/test-data';
import { exported, exportFile, imported } from './test-archives';

const ROWS = ['111111', '1PC0E1', '111111'];
const bring = async (from, to) => imported(to, await exported(from));

function busyDatabase() {
  const { database } = openTestDatabase();
  const { runs, players, suspended } = database.queries;
  const { maps, pars, drafts } = soLongQueries(database.queries);
  runs.add(ownRun('ana', 'so_long'));
  runs.add(ownRun('ana', 'blockout'));
  runs.add(ownRun('Борис'));
  runs.add({ ...ownRun('guest'), origin: 'imported' });
  const { hash } = maps.add('short.ber', { text: ROWS.join('\n'), source: '/home/ana/short.ber', notes: [] });
  pars.improve({ hash, rulesVersion: 1 }, { route: 'RRR', lowerBound: 3 });
  players.setPreferences({ mouseMode: 'follow', bindings: { undo: ['KeyU'] } }, players.require('ana'));
  const recording = { id: crypto.randomUUID(), setup: soLongSetup(ROWS), inputs: Uint8Array.of(0, 9) };
  suspended.put(players.require('ana'), { recording, title: 'short.ber' });
  drafts.set(players.require('ana'), { name: 'wip', rows: ['1P'] });
  return database;
}

test('an archive carries everything to an empty folder, apart from the paths of files', async () => {
  const [home, away] = [busyDatabase(), openTestDatabase().database];
  expect(await bring(home, away)).toMatchObject({ players: 2, runs: 4, maps: 1 });
  expect(await exported(away)).toEqual(await exported(home));
  expect(JSON.stringify(await exported(home))).not.toContain('/home/ana');
});

test('merging adds only what is missing, in either direction, however often', async () => {
  const [home, away] = [busyDatabase(), openTestDatabase().database];
  away.queries.runs.add(ownRun('ANA', 'maze', 'elsewhere'));
  expect(await bring(home, away)).toMatchObject({ players: 1, runs: 4, maps: 1 });
  expect(await bring(home, away)).toMatchObject({ players: 0, runs: 0, maps: 0 });
  expect(await bring(away, home)).toMatchObject({ players: 0, runs: 1, maps: 0 });
  expect(await bring(away, away)).toMatchObject({ players: 0, runs: 0, maps: 0 });
  expect(home.queries.runs.countOf(home.queries.players.require('ana'))).toBe(3);
});

test('a different run under an id that is taken replaces nothing, and is added once', async () => {
  const [home, away] = [openTestDatabase().database, openTestDatabase().database];
  const mine = ownRun('ana');
  home.queries.runs.add(mine);
  away.queries.runs.add({ ...ownRun('bo', 'maze', 'other'), id: mine.id });
  expect(await bring(away, home)).toMatchObject({ runs: 1 });
  expect(await bring(away, home)).toMatchObject({ runs: 0 });
  expect(home.queries.runs.require(mine.id)).toEqual(mine);
});

test.each([
  [
    'a false score',
    ({ runs }) => runs[1].outcome.score++,
    { runs: 3, maps: 1, refused: 1, firstCause: { code: 'replay-mismatch' } },
  ],
  ['a false par', ({ pars }) => (pars[0].route = 'RR'), { runs: 4, maps: 1, refused: 1 }],
  ['a map on no level', ({ maps }) => (maps[0].level = 99), { runs: 4, maps: 0, refused: 1 }],
  ['a zeroed level', ({ maps, levels }) => (levels[maps[0].level].text = '1\0\0'), { runs: 4, maps: 0, refused: 3 }],
  ['an item of no known list', ({ lists }) => (lists.pets = [{}]), { runs: 4, maps: 1, refused: 1 }],
  ['a run that is no object', ({ runs }) => (runs[0] = 7), { runs: 3, maps: 1, refused: 1 }],
])('in an archive, %s costs only itself', async (_name, spoil, merged) => {
  const archive = await exported(busyDatabase());
  spoil({ ...archive, lists: archive, maps: archive['so_long.maps'], pars: archive['so_long.pars'] });
  expect(await imported(openTestDatabase().database, archive)).toMatchObject({
    players: 2,
    ...merged,
  });
});

test('a damaged level is left out of an export, with what stands on it, and the rest imports', async () => {
  const home = busyDatabase();
  home.queries.sql.run("UPDATE levels SET text = '111' WHERE title LIKE 'random/%'");
  expect((await exportFile(home)).lost).toEqual([expect.stringMatching(/^random/)]);
  expect(await bring(home, openTestDatabase().database)).toMatchObject({ runs: 3, maps: 1, refused: 0 });
});

test('a player who was renamed since does not come back under the old name', async () => {
  const home = busyDatabase();
  const { players, runs, sql } = home.queries;
  players.add('idle');
  const archive = await exported(home);
  archive.runs.push({ ...archive.runs[1], id: crypto.randomUUID() });
  for (const name of ['ana', 'Борис', 'idle']) players.rename(name, `${name}2`);
  // The first release kept no former names.
  sql.run("DELETE FROM former_names WHERE folded_name <> 'idle'");
  expect(await imported(home, archive)).toMatchObject({ players: 0, runs: 1 });
  expect(runs.countOf(players.require('ana2'))).toBe(3);
});

test('a stranger who has a name that was given up here is somebody else', async () => {
  const [home, away] = [busyDatabase(), openTestDatabase().database];
  home.queries.players.rename('ana', 'anna');
  away.queries.runs.add(ownRun('ana', 'maze', 'elsewhere'));
  expect(await bring(away, home)).toMatchObject({ players: 1, runs: 1 });
});
