import Sqlite from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { classicSetup } from '../../../games/blockout/classic/rules/revisions';
import { dailyKey } from '../../../games/core/challenges/challenges';
import type { Setup } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { mazeSetup } from '../../../games/maze/escape/rules/revisions';
import { soLongSetup } from '../../../games/so_long/puzzle/rules/revisions';
import { migrate, MIGRATIONS, schemaVersion } from '../database/migrations';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { Queries } from './queries';

const MAP = soLongSetup(['11111', '1PCE1', '11111']);
let queries: Queries;
let clock = 0;

beforeEach(() => {
  const connection = new Sqlite(':memory:');
  migrate(connection);
  queries = new Queries(connection);
});

function save(player: string, rank: [number, number] | null, extra: Partial<Run> & { assisted?: boolean } = {}) {
  const { assisted = false, ...rest } = extra;
  const outcome = { score: rank?.[0] ?? 0, rank, stats: {}, ticks: 9, finished: true, assisted };
  const recording = { id: randomUUID(), setup: MAP, inputs: Uint8Array.of(0, 9) };
  const run: Run = { ...recording, origin: 'own', player, playedAt: ++clock, title: 'a.ber', outcome, ...rest };
  queries.runs.add(run);
  return queries.boards.placeOf(run);
}

const board = (viewer = '') =>
  queries.boards
    .rows(queries.boards.idOf(MAP), queries.players.find(viewer))
    .map(({ rank, player, outcome }) => `${rank} ${player} ${outcome.score}`);

describe('boards', () => {
  test('show each player’s best, by the first figure, then the second, then who was earlier', () => {
    save('ana', [22, 100]);
    save('bo', [20, 500]);
    save('cy', [20, 400]);
    save('di', [20, 400]);
    expect(save('ana', [30, 1])).toMatchObject({
      isBest: false,
      place: { rank: 4, total: 4 },
      ownPlace: { rank: 2, total: 2 },
      best: { score: 22 },
    });
    expect(board()).toEqual(['1 cy 20', '2 di 20', '3 bo 20', '4 ana 22']);
    expect(save('ana', [18, 900])).toMatchObject({ isBest: true, place: { rank: 1 } });
    expect(queries.runs.countOf(queries.players.require('ana'))).toBe(3);
  });

  test('show the player’s rank outside the top ten', () => {
    for (let index = 1; index <= 13; index++) save(`p${index}`, [index, 0]);
    expect(board('p13').slice(9)).toEqual(['10 p10 10', '13 p13 13']);
    expect(board('p2')).toHaveLength(10);
  });

  test('leave out assisted, unfinished and imported runs, which are kept', () => {
    const saved = [
      save('ana', [1, 1], { assisted: true }),
      save('ana', null),
      save('ana', [1, 1], { origin: 'imported' }),
    ];
    expect(saved.map(({ place, isBest }) => [place, isBest])).toEqual(Array(3).fill([null, false]));
    expect(board()).toEqual([]);
    expect(saved.map(({ run }) => queries.runs.require(run.id))).toEqual(saved.map(({ run }) => run));
  });

  const maze = { width: 9, height: 9, algorithm: 'classic', fog: false } as const;
  test.each<[string, Setup, Setup, boolean]>([
    ['random keys', classicSetup('a', false), classicSetup('b', false), true],
    ['a key chosen or not', classicSetup('a', true), classicSetup('a', false), false],
    ['chosen keys', classicSetup('a', true), classicSetup('b', true), false],
    ['random mazes', mazeSetup(maze, 'a', false), mazeSetup(maze, 'b', false), true],
    ['fog', mazeSetup(maze, 'a', false), mazeSetup({ ...maze, fog: true }, 'a', false), false],
    ['sizes', mazeSetup(maze, 'a', false), mazeSetup({ ...maze, width: 10 }, 'a', false), false],
    ['maps', MAP, soLongSetup(['11111', '1ECP1', '11111']), false],
  ])('share or not: %s', (_name, one, other, shared) => {
    expect(queries.boards.idOf(one) === queries.boards.idOf(other)).toBe(shared);
  });

  test('know a map by its rows, not its name', () => {
    expect(save('ana', [2, 1], { title: 'x.ber' }).boardId).toBe(save('bo', [2, 1], { title: 'y.ber' }).boardId);
  });
});

test('saving a run twice stores it once', () => {
  const { run } = save('ana', [2, 1]);
  expect(queries.runs.add(run)).toBe(false);
  expect(queries.runs.countOf(queries.players.require('ana'))).toBe(1);
});

test('saving a run ends its suspension, and a late checkpoint does not bring it back', () => {
  const ana = queries.players.add('ana');
  const suspended = { recording: { id: randomUUID(), setup: MAP, inputs: Uint8Array.of(0, 1) }, title: 'a.ber' };
  queries.suspended.put(ana, suspended);
  expect(queries.suspended.of(ana, 'so_long')).toEqual([suspended]);
  expect(queries.suspended.of(queries.players.add('bo'), 'so_long')).toEqual([]);
  save('ana', [2, 1], { id: suspended.recording.id });
  queries.suspended.put(ana, suspended);
  expect(queries.suspended.of(ana, 'so_long')).toEqual([]);
});

describe('players', () => {
  test('are unique ignoring case, and may change their own case', () => {
    queries.players.add(' Даниил ');
    queries.players.add("x');--");
    expect(() => queries.players.add('ДАНИИЛ')).toThrow('name-taken');
    expect(() => queries.players.rename("x');--", 'даниил')).toThrow('name-taken');
    queries.players.rename('Даниил', 'даниил');
    expect(queries.players.roster().players).toEqual(["x');--", 'даниил']);
  });

  test('take their runs with them when deleted, and nobody else’s', () => {
    save('ana', [1, 1]);
    save('bo', [2, 1]);
    queries.players.setCurrent(queries.players.require('ana'));
    queries.players.remove('ana');
    expect(board()).toEqual(['1 bo 2']);
    expect(queries.sql.count('runs')).toBe(1);
    expect(queries.players.roster().player).toBeNull();
  });

  test('have their own controls', () => {
    queries.players.setCurrent(queries.players.add('ana'));
    queries.players.setPreferences({ mouseMode: 'follow', bindings: {} });
    expect(queries.players.roster().preferences.mouseMode).toBe('follow');
    queries.players.setCurrent(queries.players.add('bo'));
    expect(queries.players.roster().preferences.mouseMode).toBeUndefined();
  });
});

test('a migration that fails leaves the version before it whole', () => {
  const { connection } = queries.sql;
  save('ana', [1, 1]);
  expect(() => migrate(connection, [...MIGRATIONS, 'DELETE FROM bests; SELECT nothing_here'])).toThrow('nothing_here');
  expect(schemaVersion(connection)).toBe(MIGRATIONS.length);
  expect(board()).toEqual(['1 ana 1']);
});

test('a reply knows the tables that it was read from, and a write names those that it changed', () => {
  save('ana', [1, 1]);
  expect(
    queries.sql
      .trackReads(() => queries.boards.list({ game: 'so_long', guests: false, offset: 0, limit: 9 }))
      .tables.sort(),
  ).toEqual(['bests', 'boards', 'levels', 'players', 'runs']);
  const changed = new Set();
  queries.sql.onTablesChanged = (tables) => tables.forEach((table) => changed.add(table));
  queries.players.rename('ana', 'bo');
  expect([...changed]).toEqual(['former_names', 'players']);
  queries.players.remove('bo');
  expect([...changed]).toEqual(expect.arrayContaining(['bests', 'runs', 'suspended']));
  expect(changed).not.toContain('levels');
});

test('a par from the first schema is kept, for the first version of the rules', () => {
  const connection = new Sqlite(':memory:');
  migrate(connection, MIGRATIONS.slice(0, 1));
  connection.exec("INSERT INTO pars VALUES ('abc', 2, 'RR')");
  migrate(connection);
  const { pars } = soLongQueries(new Queries(connection));
  expect(pars.get({ hash: 'abc', rulesVersion: 1 })).toMatchObject({ route: 'RR', optimal: true });
  expect(pars.get({ hash: 'abc', rulesVersion: 2 })).toBeUndefined();
});

test('of the pars that 1.2.0 stored, an unproven one keeps its route and waits to be searched again', () => {
  const connection = new Sqlite(':memory:');
  migrate(connection, MIGRATIONS.slice(0, 3));
  connection.exec("INSERT INTO pars VALUES ('proven', 2, 2, 'RR'), ('hopeless', 2, -1, ''), ('open', 2, 2, 'RLRR')");
  migrate(connection);
  const { pars } = soLongQueries(new Queries(connection));
  const settled = ['proven', 'hopeless', 'open'].map((hash) => pars.isSettled({ hash, rulesVersion: 2 }));
  expect(settled).toEqual([true, true, false]);
  expect(pars.get({ hash: 'open', rulesVersion: 2 })).toMatchObject({ route: 'RLRR', optimal: false });
});

test('a daily that was begun before midnight, left, and finished the next noon counts for its day', () => {
  const ana = queries.players.add('ana');
  const recording = {
    id: randomUUID(),
    setup: classicSetup(dailyKey('2028-03-01'), true),
    inputs: Uint8Array.of(0, 1),
  };
  queries.suspended.put(ana, { recording, title: '', beganAt: new Date('2028-03-01T23:50').getTime() });
  save('ana', [-10, 0], { ...recording, playedAt: new Date('2028-03-02T12:00').getTime() });
  expect(queries.history.streak(ana, '2028-03-02')).toBe(1);
});
