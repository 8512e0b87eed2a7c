import { expect, test } from 'vitest';
import { soLongSetup } from '../../games/so_long/rules/rules';
import { ARCHIVE, encodeArchive } from '../formats/archive';
import { unseal } from '../formats/envelope';
import { openStorage, ownRun } from '../test-data';
import { checkArchive } from './check';
import { gather } from './gather';
import { merge } from './merge';

const ROWS = ['111111', '1PC0E1', '111111'];
const exported = async ({ store }) => unseal(ARCHIVE, Buffer.from(encodeArchive(await gather(store))));
const bring = async (from, to) => merge(to, checkArchive(await exported(from)));

function busyStorage() {
  const { storage } = openStorage();
  const { runs, maps, pars, players, suspended, settings } = storage.store;
  runs.add(ownRun('ana', 'so_long'));
  runs.add(ownRun('ana', 'blockout'));
  runs.add(ownRun('Борис'));
  runs.add({ ...ownRun('guest'), origin: 'imported' });
  const { hash } = maps.add('short.ber', { text: ROWS.join('\n'), source: '/home/ana/short.ber', notes: [] });
  pars.improve(hash, { route: 'RRR', lowerBound: 3 });
  players.setPreferences({ mouseMode: 'follow', bindings: { undo: ['KeyU'] } }, players.require('ana'));
  const recording = { id: crypto.randomUUID(), setup: soLongSetup(ROWS), inputs: Uint8Array.of(0, 9) };
  suspended.put(players.require('ana'), { recording, title: 'short.ber' });
  settings.set('editor', { draft: { name: 'wip', rows: ['1P'] } });
  return storage;
}

test('an archive carries everything to an empty folder, apart from the paths of files', async () => {
  const [home, away] = [busyStorage(), openStorage().storage];
  expect(await bring(home, away)).toEqual({ players: 2, runs: 4, maps: 1 });
  expect(await exported(away)).toEqual(await exported(home));
  expect(JSON.stringify(await exported(home))).not.toContain('/home/ana');
});

test('merging adds only what is missing, in either direction, however often', async () => {
  const [home, away] = [busyStorage(), openStorage().storage];
  away.store.runs.add(ownRun('ANA', 'maze', 'elsewhere'));
  expect(await bring(home, away)).toEqual({ players: 1, runs: 4, maps: 1 });
  expect(await bring(home, away)).toEqual({ players: 0, runs: 0, maps: 0 });
  expect(await bring(away, home)).toEqual({ players: 0, runs: 1, maps: 0 });
  expect(await bring(away, away)).toEqual({ players: 0, runs: 0, maps: 0 });
  expect(home.store.runs.countOf(home.store.players.require('ana'))).toBe(3);
});

test('a different run under an id that is taken replaces nothing, and is added once', async () => {
  const [home, away] = [openStorage().storage, openStorage().storage];
  const mine = ownRun('ana');
  home.store.runs.add(mine);
  away.store.runs.add({ ...ownRun('bo', 'maze', 'other'), id: mine.id });
  expect(await bring(away, home)).toMatchObject({ runs: 1 });
  expect(await bring(away, home)).toMatchObject({ runs: 0 });
  expect(home.store.runs.require(mine.id)).toEqual(mine);
});

test('an archive with a false score, par or map is refused whole', async () => {
  const archive = await exported(busyStorage());
  const refused = (spoil) => {
    const copy = structuredClone(archive);
    spoil(copy);
    return expect(() => checkArchive(copy));
  };
  refused(({ runs }) => runs[1].outcome.score++).toThrow('replay-mismatch');
  refused(({ pars }) => (pars[0].route = 'RR')).toThrow('file-altered');
  refused(({ maps }) => (maps[0].level = 99)).toThrow('file-altered');
  refused(({ maps, levels }) => (levels[maps[0].level].text = '111')).toThrow('file-altered');
});
