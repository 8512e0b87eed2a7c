import Sqlite from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { blockoutSetup } from '../../games/blockout/rules/rules';
import type { Setup } from '../../games/core/game';
import type { Run } from '../../games/core/run';
import { mazeSetup } from '../../games/maze/rules/rules';
import { soLongSetup } from '../../games/so_long/rules/rules';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';
import { Store } from './store';

const MAP = soLongSetup(['11111', '1PCE1', '11111']);
let store: Store;
let clock = 0;

beforeEach(() => {
  const database = new Sqlite(':memory:');
  migrate(database);
  store = new Store(database);
});

function save(player: string, rank: [number, number] | null, extra: Partial<Run> & { assisted?: boolean } = {}) {
  const { assisted = false, ...rest } = extra;
  const outcome = { score: rank?.[0] ?? 0, rank, stats: {}, ticks: 9, finished: true, assisted };
  const recording = { id: randomUUID(), setup: MAP, inputs: Uint8Array.of(0, 9) };
  const run: Run = { ...recording, origin: 'own', player, playedAt: ++clock, title: 'a.ber', outcome, ...rest };
  store.runs.add(run);
  return store.boards.placeOf(run);
}

const board = (viewer = '') =>
  store.boards
    .rows(store.boards.idOf(MAP), store.players.find(viewer))
    .map(({ rank, player, outcome }) => `${rank} ${player} ${outcome.score}`);

describe('boards', () => {
  test('show each player’s best, by the first figure, then the second, then who was earlier', () => {
    save('ana', [22, 100]);
    save('bo', [20, 500]);
    save('cy', [20, 400]);
    save('di', [20, 400]);
    expect(save('ana', [30, 1])).toMatchObject({ isBest: false, place: { rank: 4, total: 4 }, best: { score: 22 } });
    expect(board()).toEqual(['1 cy 20', '2 di 20', '3 bo 20', '4 ana 22']);
    expect(save('ana', [18, 900])).toMatchObject({ isBest: true, place: { rank: 1 } });
    expect(store.runs.countOf(store.players.require('ana'))).toBe(3);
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
    expect(saved.map(({ run }) => store.runs.require(run.id))).toEqual(saved.map(({ run }) => run));
  });

  const maze = { width: 9, height: 9, algorithm: 'classic', fog: false } as const;
  test.each<[string, Setup, Setup, boolean]>([
    ['random keys', blockoutSetup('a', false), blockoutSetup('b', false), true],
    ['a key chosen or not', blockoutSetup('a', true), blockoutSetup('a', false), false],
    ['chosen keys', blockoutSetup('a', true), blockoutSetup('b', true), false],
    ['random mazes', mazeSetup(maze, 'a', false), mazeSetup(maze, 'b', false), true],
    ['fog', mazeSetup(maze, 'a', false), mazeSetup({ ...maze, fog: true }, 'a', false), false],
    ['sizes', mazeSetup(maze, 'a', false), mazeSetup({ ...maze, width: 10 }, 'a', false), false],
    ['maps', MAP, soLongSetup(['11111', '1ECP1', '11111']), false],
  ])('share or not: %s', (_name, one, other, shared) => {
    expect(store.boards.idOf(one) === store.boards.idOf(other)).toBe(shared);
  });

  test('know a map by its rows, not its name', () => {
    expect(save('ana', [2, 1], { title: 'x.ber' }).boardId).toBe(save('bo', [2, 1], { title: 'y.ber' }).boardId);
  });
});

test('saving a run twice stores it once', () => {
  const { run } = save('ana', [2, 1]);
  expect(store.runs.add(run)).toBe(false);
  expect(store.runs.countOf(store.players.require('ana'))).toBe(1);
});

test('saving a run ends its suspension, and a late checkpoint does not bring it back', () => {
  const ana = store.players.add('ana');
  const suspended = { recording: { id: randomUUID(), setup: MAP, inputs: Uint8Array.of(0, 1) }, title: 'a.ber' };
  store.suspended.put(ana, suspended);
  expect(store.suspended.of(ana, 'so_long')).toEqual([suspended]);
  expect(store.suspended.has(store.players.add('bo'), 'so_long')).toBe(false);
  save('ana', [2, 1], { id: suspended.recording.id });
  store.suspended.put(ana, suspended);
  expect(store.suspended.has(ana, 'so_long')).toBe(false);
});

describe('players', () => {
  test('are unique ignoring case, and may change their own case', () => {
    store.players.add(' Даниил ');
    store.players.add("x');--");
    expect(() => store.players.add('ДАНИИЛ')).toThrow('name-taken');
    expect(() => store.players.rename("x');--", 'даниил')).toThrow('name-taken');
    store.players.rename('Даниил', 'даниил');
    expect(store.players.roster().players).toEqual(["x');--", 'даниил']);
  });

  test('take their runs with them when deleted, and nobody else’s', () => {
    save('ana', [1, 1]);
    save('bo', [2, 1]);
    store.players.setCurrent(store.players.require('ana'));
    store.players.remove('ana');
    expect(board()).toEqual(['1 bo 2']);
    expect(store.sql.count('runs')).toBe(1);
    expect(store.players.roster().player).toBeNull();
  });

  test('have their own controls', () => {
    store.players.setCurrent(store.players.add('ana'));
    store.players.setPreferences({ mouseMode: 'follow', bindings: {} });
    expect(store.players.roster().preferences.mouseMode).toBe('follow');
    store.players.setCurrent(store.players.add('bo'));
    expect(store.players.roster().preferences.mouseMode).toBe('classic');
  });
});

test('a migration that fails leaves the version before it whole', () => {
  const { database } = store.sql;
  save('ana', [1, 1]);
  expect(() => migrate(database, [...MIGRATIONS, 'DELETE FROM bests; SELECT nothing_here'])).toThrow('nothing_here');
  expect(schemaVersion(database)).toBe(MIGRATIONS.length);
  expect(board()).toEqual(['1 ana 1']);
});
