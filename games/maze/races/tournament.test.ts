import { expect, test } from 'vitest';
import { generateMaze } from '../escape/rules/maze';
import { mazeSetup } from '../escape/rules/revisions';
import { BOTS } from '../escape/bots/bots';
import { Race } from './race';
import { recordedResult, roundKey, runTournament, tally, unpackRoute, winnerOf } from './tournament';
import { walkBot } from '../escape/bots/walk';

const BLUEPRINT = { width: 21, height: 15, algorithm: 'wilson' } as const;
const setupOf = (blueprint, key) => mazeSetup({ ...blueprint, fog: false }, key, true);
const raceOn = (blueprint, key, bots) =>
  new Race(
    setupOf(blueprint, key),
    bots.map((name) => ({ name, ...walkBot(name, generateMaze(blueprint, key), key) })),
  );
const hold = ({ key, bots, rounds, ...blueprint }, onProgress?) =>
  tally(bots, runTournament({ setup: setupOf(blueprint, key), bots, rounds }, onProgress));

test('to stop early is not to win', () => {
  const stopped = { steps: 0, arrived: false };
  expect(winnerOf([stopped, { steps: 9, arrived: true }])).toBe(1);
  expect(winnerOf([stopped, { steps: 9, arrived: false }])).toBeNull();
  expect(
    new Race(setupOf(BLUEPRINT, 'a'), [
      { name: 'a', route: [] },
      { name: 'b', route: [] },
    ]).verdict(),
  ).toBe('nobody');
});

test.each([
  [[5, 7], 0],
  [[9, 7, 9], 1],
  [[7, 7], null],
  [[7, 9, 7], null],
])('of the steps %j the winner is %s', (steps, winner) => {
  expect(winnerOf(steps.map((count) => ({ steps: count, arrived: true })))).toBe(winner);
});

test('the first round uses the key, and each later round one of its own', () => {
  const keys = ['one', 'two'].flatMap((key) => Array.from({ length: 1000 }, (_, index) => roundKey(key, index + 1)));
  expect(keys[0]).toBe('one');
  expect(new Set(keys).size).toBe(2000);
});

test('a tournament adds up its rounds, and reports each', () => {
  const progress = [];
  const result = hold({ ...BLUEPRINT, key: 'cup', bots: BOTS, rounds: 4 }, (done) => progress.push(done));
  expect(progress).toEqual([1, 2, 3, 4]);
  expect(result.bots.reduce((sum, { wins }) => sum + wins, result.draws)).toBe(4);
  for (const [place, name] of BOTS.entries()) {
    const keys = progress.map((round) => roundKey('cup', round));
    const steps = keys.map((key) => walkBot(name, generateMaze(BLUEPRINT, key), key).route.length);
    expect(result.bots[place]).toMatchObject({
      name,
      meanSteps: steps.reduce((sum, count) => sum + count) / 4,
      fewestSteps: Math.min(...steps),
      mostSteps: Math.max(...steps),
    });
  }
});

test('steps are counted only in the walks that arrived', () => {
  const rounds = [
    [0, 40],
    [0, 0],
    [0, 60],
  ].map((counts) => ({ key: '', shortest: 9, results: counts.map((steps) => ({ steps, arrived: steps > 0 })) }));
  expect(tally(['crasher', 'flaky'], rounds).bots).toEqual([
    { name: 'crasher', wins: 0, gaveUp: 3, meanSteps: null, fewestSteps: null, mostSteps: null },
    { name: 'flaky', wins: 2, gaveUp: 1, meanSteps: 50, fewestSteps: 40, mostSteps: 60 },
  ]);
});

test('a program’s walk is recorded step for step', () => {
  const route = [3, 0, 2, 1, 1, 3, 0];
  const { steps, recorded } = recordedResult({ route, arrived: false }, 'crashed');
  expect([unpackRoute(recorded.route, steps), recorded.ended]).toEqual([route, 'crashed']);
});

test('a corridor is a draw', () => {
  const corridor = { width: 3, height: 9, algorithm: 'classic' } as const;
  const result = hold({ ...corridor, key: 'cup', bots: BOTS, rounds: 3 });
  expect(result).toMatchObject({ draws: 3, meanShortest: 7, bots: BOTS.map(() => ({ wins: 0, meanSteps: 7 })) });
  const race = raceOn(corridor, 'cup', ['dfs', 'left-hand']);
  race.playToEnd();
  expect(race.verdict()).toBe('draw');
});

test('a race goes a turn at a time, and is decided when the first bot is out', () => {
  const bots = ['left-hand', 'flood-fill'] as const;
  const [slower, faster] = hold({ ...BLUEPRINT, key: 'cup', bots, rounds: 1 }).bots;
  const race = raceOn(BLUEPRINT, 'cup', bots);
  for (let turn = 1; turn <= faster.meanSteps; turn++) {
    expect(race.verdict()).toBeNull();
    race.playTurn();
    expect(race.lanes().map(({ steps }) => steps)).toEqual([turn, turn]);
  }
  expect(race.verdict()).toEqual({ name: 'flood-fill', steps: faster.meanSteps, status: 'out' });
  expect(race.isOver()).toBe(false);
  race.playToEnd();
  expect(race.lanes()[0]).toEqual({ name: 'left-hand', steps: slower.meanSteps, status: 'out' });
  expect(race.isOver()).toBe(true);
});

test('a mouse that gives up ends the race, and loses it', () => {
  const blueprint = { width: 61, height: 61, algorithm: 'wilson' } as const;
  // About one mouse in a hundred gives up at this size.
  const key = Array.from({ length: 200 }, (_, index) => roundKey('a', index + 1)).find(
    (tried) => !walkBot('random-mouse', generateMaze(blueprint, tried), tried).arrived,
  );
  const race = raceOn(blueprint, key, ['random-mouse', 'dfs']);
  race.playToEnd();
  expect(race.lanes()[0]).toEqual({ name: 'random-mouse', steps: 100 * 2 * 30 * 30, status: 'gave-up' });
  expect(race.verdict()).toMatchObject({ name: 'dfs' });
  expect(hold({ ...blueprint, key, bots: ['random-mouse', 'dfs'], rounds: 1 }).bots[0].gaveUp).toBe(1);
});
