import { expect, test } from 'vitest';
import { greedyWalk, stopsGreedyWalker } from './greedy-walker';
import { buildLevel } from './level';
import { MOVE_LETTERS } from './route';

const routeOn = (...rows: string[]) =>
  greedyWalk(buildLevel(rows), 1000)
    .moves?.map((move) => MOVE_LETTERS[move])
    .join('');

test('the greedy walker goes for the nearest gem, even when that is the longer way to win', () => {
  expect(routeOn('11111111', '1C0PC0E1', '11111111')).toBe('RLLLRRRRR');
});

test('the greedy walker waits for a patrol', () => {
  expect(routeOn('111111', '110111', '110111', '1P0CE1', '11V111', '111111')).toBe('WWRRR');
});

test('the greedy walker spends the only key on the nearest gate, and is stuck', () => {
  const level = buildLevel(['111111111', '1CGKP0GK1', '1111111C1', '1111111E1', '111111111']);
  expect(stopsGreedyWalker(level, 1000)).toBe(true);
});

test('a search that gives up proves nothing', () => {
  const level = buildLevel(['1111111', '1P000C1', '1000001', '1E00001', '1111111']);
  expect(greedyWalk(level, 3)).toMatchObject({ moves: null, gaveUp: true });
  expect(stopsGreedyWalker(level, 3)).toBe(false);
});
