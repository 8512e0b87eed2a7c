import Sqlite from 'better-sqlite3';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databasePath, tablesOf } from '../../storage/database/files';
import { BACKENDS } from '../../games';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { DEFAULT_SETTINGS } from '../../storage/queries/settings';
import { openTestDatabase, ownRun, scratchFolder } from '../../storage/database/test-data';
import { registerRecords } from './game-records';
import { exported, exportFile, imported } from './test-archives';
import { afterRound, newCup } from '../../../games/core/arena/cup';
import { newRound } from '../../../games/core/arena/arena-mode';
import { tag } from '../../../games/maze/tag/mode';
import { recordDemo } from '../../cli/demo';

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
  return id;
}

/** Stores a round that the first has won, against the rest and a weak bot. */
async function addRound({ queries }, ...names) {
  const demo = await tag.demo('key', { bots: ['strong', ...names.map(() => 'weak')] });
  const { id, inputs, outcome } = recordDemo(demo);
  const setup = newRound('maze', tag, 'key', [...names.map((name) => ({ name })), { bot: 'weak' }]);
  queries.rounds.put({ id, setup, inputs, outcome, beganAt: 1, players: [...names, null] });
  return id;
}

const cupOf = (...names) =>
  newCup(
    'key',
    names.map((name) => ({ name, wins: 0 })),
  );

function withCup(...names) {
  const database = fresh();
  database.queries.cup.set(cupOf(...names));
  return database;
}

test('every table and every group of settings is archived, or is listed as staying behind', async () => {
  const folder = scratchFolder();
  copyFileSync('e2e/fixtures/1.2.0/arcade.db', databasePath(folder));
  const [home, away] = [openTestDatabase(folder).database, fresh()];
  const { players, settings, cup, sql } = home.queries;
  players.rename(players.add('before').name, 'after');
  settings.set('app', { ...settings.get('app'), language: 'ru' });
  cup.set(cupOf('after', 'other'));
  await addRound(home, 'after', 'other');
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
  const standing = ({ queries }) => ({
    record: queries.recordsOf(queries.players.require('ana')),
    earned: queries.trophies.of(queries.players.require('ana')).flatMap(({ id, earned }) => (earned ? id : [])),
  });
  const before = standing(home);
  expect(before).toMatchObject({ record: [{ rival: 'bo', won: 1 }], earned: expect.arrayContaining(['duel']) });
  home.queries.deletePlayer('bo');
  expect(await bring(home, away)).toMatchObject({ players: 1, runs: 1, refused: 0 });
  expect([standing(home), standing(away)]).toEqual([before, before]);
  home.queries.deletePlayer('ana');
  expect(home.queries.sql.count('matches')).toBe(0);
});

test('a round of four counts in records and trophies, follows a new name, outlives a deleted player, and travels', async () => {
  const [home, away] = [fresh(), fresh()];
  const id = await addRound(home, 'ana', 'bo', 'cy');
  home.queries.players.rename('bo', 'bob');
  home.queries.deletePlayer('cy');
  for (let time = 0; time < 2; time++) expect(await bring(home, away)).toMatchObject({ refused: 0, kept: [] });
  for (const { queries } of [home, away]) {
    const ana = queries.players.require('ana');
    const contenders = [{ name: 'ana' }, { name: 'bob' }, { name: 'cy' }, { bot: 'weak' }];
    expect(queries.rounds.latest()).toMatchObject([{ id, contenders, verdict: { winner: 0 } }]);
    expect(queries.recordsOf(ana)).toEqual(['bob', 'cy'].map((rival) => ({ rival, won: 1, lost: 0, drawn: 0 })));
    expect(queries.trophies.of(ana).flatMap((trophy) => (trophy.earned ? trophy.id : []))).toEqual(['duel']);
    expect(queries.players.roster().players).toEqual(['ana', 'bob']);
  }
  for (const name of ['ana', 'bob']) home.queries.deletePlayer(name);
  expect(home.queries.sql.count('rounds')).toBe(0);
});

test('a cup goes on without a deleted player, and of two copies the later one stays', async () => {
  const [home, away] = [withCup('ana', 'bo', 'cy'), withCup('ana', 'cy')];
  home.queries.cup.set(afterRound(home.queries.cup.get(), 2));
  home.queries.deletePlayer('bo');
  await bring(away, home);
  await bring(home, away);
  const cup = {
    played: 1,
    seats: [
      { name: 'ana', wins: 0 },
      { name: 'cy', wins: 1 },
    ],
  };
  expect([home.queries.cup.get(), away.queries.cup.get()]).toMatchObject([cup, cup]);
  home.queries.deletePlayer('ana');
  expect(home.queries.cup.get()).toBeNull();
});

test('a cup of races from 1.2.0 becomes a cup of rounds with its players and wins, in a database and in an archive', async () => {
  const folder = scratchFolder();
  copyFileSync('e2e/fixtures/1.2.0/arcade.db', databasePath(folder));
  const old = new Sqlite(databasePath(folder));
  const source = `
    SELECT matches.id, player_id, name FROM matches JOIN runs ON runs.id = iif(winner, right_run, left_run)
    JOIN players ON players.id = player_id WHERE winner NOT NULL`;
  const won = old.prepare(source).get();
  const rival = old.prepare(`INSERT INTO players (name, folded_name) VALUES ('rival', 'rival')`).run().lastInsertRowid;
  const stored = { playerIds: [rival, 9999, won.player_id], matchIds: [won.id, crypto.randomUUID()] };
  old.prepare(`INSERT OR REPLACE INTO settings VALUES ('cup', ?)`).run(JSON.stringify(stored));
  old.close();
  const home = openTestDatabase(folder).database;
  const cup = newCup('cup', [
    { name: 'rival', wins: 0 },
    { name: won.name, wins: 1 },
  ]);
  expect(home.queries.cup.get()).toEqual(cup);

  home.queries.cup.set(null);
  await imported(home, { cups: [{ players: [{ name: 'rival' }, { name: won.name }], matchIds: stored.matchIds }] });
  expect(home.queries.cup.get()).toEqual(cup);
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
