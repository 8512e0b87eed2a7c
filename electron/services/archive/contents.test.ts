import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databasePath, tablesOf } from '../../storage/database/files';
import { BACKENDS } from '../../games';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { DEFAULT_SETTINGS } from '../../storage/queries/settings';
import { openTestDatabase, ownRun, scratchFolder } from '../../storage/database/test-data';
import { registerRecords } from './game-records';
import { exported, exportFile, imported } from './test-archives';

registerRecords(BACKENDS);

/** Each table, and each group of settings, that no archive carries. Settings names those that a player would miss. */
const STAYS_BEHIND = {
  map_files: 'the paths of files, and the verdicts on them',
  deleted_runs: 'only for telling this database from its backups',
  window: 'the screen is another',
  dialogs: 'the path of a folder',
  session: 'who is playing here',
};

const played = ownRun('ana');
const bring = async (from, to) => imported(to, await exported(from));
const fresh = () => openTestDatabase().database;

/** Stores a match that the left side has won. */
function addMatch({ queries }, winner, loser) {
  const runs = [winner, loser].map((player) => ({ ...played, player, id: crypto.randomUUID() }));
  for (const run of runs) queries.runs.add(run);
  const [id, terms] = [crypto.randomUUID(), { seats: runs.map((run) => ({ runId: run.id })), conceded: 1 }];
  queries.matches.put({ id, terms, beganAt: 1, verdict: { winner: 0 }, botInputs: null });
  queries.cup.addMatch(id);
}

function withCup(...names) {
  const database = fresh();
  database.queries.cup.set({ players: names.map((name) => ({ name })), matchIds: [] });
  return database;
}

test('every table and every group of settings is archived, or is listed as staying behind', async () => {
  const folder = scratchFolder();
  copyFileSync('e2e/fixtures/1.2.0/arcade.db', databasePath(folder));
  const [home, away] = [openTestDatabase(folder).database, fresh()];
  const { players, settings, cup, sql } = home.queries;
  players.rename(players.add('before').name, 'after');
  settings.set('app', { ...settings.get('app'), language: 'ru' });
  cup.set({ players: [{ name: 'after' }, { name: 'other' }], matchIds: [] });
  expect(await bring(home, away)).toMatchObject({ refused: 0, kept: [], settings: { language: 'ru' } });

  const arrived = (source) => away.queries.sql.count(source) > 0;
  const missing = [
    ...tablesOf(sql.connection).filter((table) => !arrived(table)),
    ...Object.keys(DEFAULT_SETTINGS).filter((group) => !arrived(`settings WHERE name = '${group}'`)),
  ];
  expect(missing.sort()).toEqual(Object.keys(STAYS_BEHIND).sort());
  expect(away.queries.players.formerly('before').name).toBe('after');
});

test('settings that were chosen here stay', async () => {
  const [home, away] = [fresh(), fresh()];
  home.queries.settings.set('app', { ...DEFAULT_SETTINGS.app, language: 'ru' });
  away.queries.settings.set('app', { ...DEFAULT_SETTINGS.app, muted: true });
  expect((await bring(home, away)).settings).toBeUndefined();
  expect(away.queries.settings.get('app')).toMatchObject({ language: 'system', muted: true });
});

test('a deleted player stays in the record and the trophies of the one who beat them, here and in an archive', async () => {
  const [home, away] = [fresh(), fresh()];
  addMatch(home, 'ana', 'bo');
  const standing = ({ queries: { players, matches, trophies } }) => ({
    record: matches.recordsOf(players.require('ana')),
    earned: trophies.of(players.require('ana')).flatMap(({ id, earned }) => (earned ? id : [])),
  });
  const before = standing(home);
  expect(before).toMatchObject({ record: [{ rival: 'bo', won: 1 }], earned: expect.arrayContaining(['duel']) });
  home.queries.deletePlayer('bo');
  expect(await bring(home, away)).toMatchObject({ players: 1, runs: 1, refused: 0 });
  expect([standing(home), standing(away)]).toEqual([before, before]);
  home.queries.deletePlayer('ana');
  expect(home.queries.sql.count('matches')).toBe(0);
});

test('a cup goes on without a deleted player, who loses the matches that were left, and it travels so', async () => {
  const [home, away] = [withCup('ana', 'bo', 'cy'), fresh()];
  addMatch(home, 'ana', 'bo');
  home.queries.deletePlayer('bo');
  // Next came bo against cy, and then cy against ana.
  expect(home.queries.cup.progress()).toMatchObject({ players: ['ana', 'bo', 'cy'], winners: [0, 1] });
  addMatch(home, 'cy', 'ana');
  await bring(home, away);
  expect(away.queries.cup.progress()).toEqual(home.queries.cup.progress());
  expect(away.queries.players.roster().players).toEqual(['ana', 'cy']);
  for (const name of ['ana', 'cy']) home.queries.deletePlayer(name);
  expect(home.queries.cup.progress()).toBeNull();
});

test('what a player has not chosen here comes along, and what differs is named', async () => {
  const [home, away] = [withCup('ana', 'bo'), withCup('bo', 'ana')];
  const draw = ({ queries }, name, row) =>
    soLongQueries(queries).drafts.set(queries.players.require(name), { name: '', rows: [row] });
  for (const name of ['ana', 'bo']) {
    home.queries.players.setLook({ name, emblem: 'cat', colour: 'red' });
    draw(home, name, '1P');
  }
  const { players } = away.queries;
  players.setPreferences({ bindings: { undo: ['KeyU'] } }, players.require('ana'));
  players.setLook({ name: 'bo', emblem: 'dog', colour: 'red' });
  draw(away, 'bo', '1E');
  expect((await bring(home, away)).kept).toEqual([
    { code: 'kept-look', values: { names: 'bo' } },
    { code: 'kept-draft', values: { names: 'bo' } },
    { code: 'kept-cup', values: { names: '' } },
  ]);
  expect(JSON.parse(players.require('ana').preferences)).toEqual({
    bindings: { undo: ['KeyU'] },
    emblem: 'cat',
    colour: 'red',
  });
  expect(soLongQueries(away.queries).drafts.get(players.require('ana')).rows).toEqual(['1P']);
});

test('an export asks for a repair when a row is damaged, and after it holds all the rest', async () => {
  const home = fresh();
  addMatch(home, 'ana', 'bo');
  soLongQueries(home.queries).drafts.set(home.queries.players.require('ana'), { name: '', rows: ['1P'] });
  home.queries.sql.run('UPDATE drafts SET checksum = 1');
  await expect(exportFile(home)).rejects.toMatchObject({ code: 'database-damaged' });
  home.replaceCorrupt();
  expect(await bring(home, fresh())).toMatchObject({ runs: 2, refused: 0 });
});

test('a small archive that asks for the same large level to be judged again and again is refused', async () => {
  const text = ['1'.repeat(1000), '1PCE'.padEnd(1000, '1'), ...Array(998).fill('1'.repeat(1000))].join('\n');
  const lists = {
    levels: [{ place: 0, text, title: '', superseded: false }],
    'maze.contests': Array(100).fill({ name: 'again', level: 0 }),
  };
  await expect(imported(fresh(), lists)).rejects.toMatchObject({ code: 'archive-too-heavy' });
});
