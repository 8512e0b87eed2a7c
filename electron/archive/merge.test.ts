import { expect, test } from 'vitest';
import { soLongSetup } from '../../games/so_long/rules/v1/rules';
import { ARCHIVE, encodeArchive } from '../formats/archive';
import { unseal } from '../formats/envelope';
import { soLongQueries } from '../games/so_long/queries/queries';
import { openTestDatabase, ownRun } from '../test-data';
import { checkArchive } from './check';
import { gather } from './gather';
import { merge } from './merge';

const ROWS = ['111111', '1PC0E1', '111111'];
const exported = async ({ queries }) => unseal(ARCHIVE, Buffer.from(encodeArchive(await gather(queries))));
const bring = async (from, to) => merge(to, await checkArchive(await exported(from)));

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
  drafts.set({ name: 'wip', rows: ['1P'] });
  return database;
}

test('an archive carries everything to an empty folder, apart from the paths of files', async () => {
  const [home, away] = [busyDatabase(), openTestDatabase().database];
  expect(await bring(home, away)).toEqual({ players: 2, runs: 4, maps: 1 });
  expect(await exported(away)).toEqual(await exported(home));
  expect(JSON.stringify(await exported(home))).not.toContain('/home/ana');
});

test('merging adds only what is missing, in either direction, however often', async () => {
  const [home, away] = [busyDatabase(), openTestDatabase().database];
  away.queries.runs.add(ownRun('ANA', 'maze', 'elsewhere'));
  expect(await bring(home, away)).toEqual({ players: 1, runs: 4, maps: 1 });
  expect(await bring(home, away)).toEqual({ players: 0, runs: 0, maps: 0 });
  expect(await bring(away, home)).toEqual({ players: 0, runs: 1, maps: 0 });
  expect(await bring(away, away)).toEqual({ players: 0, runs: 0, maps: 0 });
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

test('an archive with a false score, par or map is refused whole', async () => {
  const archive = await exported(busyDatabase());
  const refused = (spoil) => {
    const copy = structuredClone(archive);
    spoil({ ...copy, ...copy.games.so_long });
    return expect(checkArchive(copy)).rejects;
  };
  await refused(({ runs }) => runs[1].outcome.score++).toThrow('replay-mismatch');
  await refused(({ pars }) => (pars[0].route = 'RR')).toThrow('file-altered');
  await refused(({ maps }) => (maps[0].level = 99)).toThrow('file-altered');
  await refused(({ maps, levels }) => (levels[maps[0].level].text = '111')).toThrow('invalid-setup');
});
