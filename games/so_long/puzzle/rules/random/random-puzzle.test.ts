import { expect, test } from 'vitest';
import { codeOf, dailyKey, openCode } from '../../../../core/challenges/challenges';
import { routesOf } from '../../solver/routes';
import { stopsGreedyWalker } from '../greedy-walker';
import { flooded } from '../flood';
import { soLongRules } from '../rules';
import { randomLevelOf, randomMapOf, randomMapSetup, randomMapTitle } from './random-maps';
import { randomPuzzle } from './random-puzzle';

const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyKey(`2027-03-0${day}`));

test.each(WEEK)(
  'the puzzle %s stops the greedy walker, has a proven par and no sealed floor',
  (key) => {
    const setup = randomMapSetup({ kind: 'puzzle', key }, true);
    const level = soLongRules.load(setup);
    expect(stopsGreedyWalker(level, Infinity)).toBe(true);
    expect(routesOf(setup).solve({ budgetMs: Infinity, now: () => 0 })).toMatchObject({
      winnable: true,
      optimal: true,
    });
    expect(flooded(level, { crossExits: true })).toEqual(level.walls.map((wall) => 1 - wall));
  },
  30_000,
);

test('a key always gives the same puzzle, since codes depend on it', () => {
  expect(['oak', 'elm', 'ash', 'fir'].map(randomPuzzle).join('\n\n')).toMatchInlineSnapshot(`
    "111111111
    11EI00011
    10IPI0101
    10IBC1I01
    101000II1
    111I110C1
    111111111

    111111111
    11I00I111
    110I1II01
    11E0BI001
    1III10111
    1C1P10IC1
    111111111

    111111111
    1I1110011
    1C010IBP1
    1I01001I1
    11XIIII01
    111EC1011
    111111111

    111111111
    1II0BIIE1
    11010I011
    1PIX101C1
    100I101I1
    1I1CB0I01
    111111111"
  `);
}, 30_000);

test('a title and a code each bring a puzzle back', () => {
  const map = { kind: 'puzzle', key: 'oak' } as const;
  const [setup, title] = [randomMapSetup(map, true), randomMapTitle(map)];
  expect(title).toBe('random/puzzle/oak');
  expect(randomMapOf(title)).toEqual(map);
  expect(randomLevelOf(title)).toBe(setup.level);
  expect(openCode(codeOf(setup)!)).toEqual({ setup, title });
  expect(codeOf({ ...setup, key: 'elm' })).toBeNull();
}, 30_000);
