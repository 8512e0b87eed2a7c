import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildLevel } from '../../rules/level';
import { soLongRules } from '../../rules/rules';
import { solve } from './solve';
import { afterRoute, fewestMoves, scatteredLevel } from './test-maps';

const UNHURRIED = { budgetMs: Infinity, now: () => 0 };

const smallLevels = fc
  .record({
    key: fc.nat().map(String),
    width: fc.integer({ min: 5, max: 9 }),
    height: fc.integer({ min: 3, max: 7 }),
    walls: fc.constantFrom(0, 0.15, 0.3),
    gems: fc.integer({ min: 1, max: 7 }),
  })
  .map(scatteredLevel);
const wanderings = fc.string({ unit: fc.constantFrom(...'UDLR'), maxLength: 20 });

function expectWin(level, from, { route, moves }) {
  const end = afterRoute(level, from, route);
  // A bump, or a letter after the win, would not be counted.
  expect([end.won, end.trail.length - from.trail.length, route.length]).toEqual([true, moves, moves]);
}

test.each([
  ['a corridor', ['11111', '1PCE1', '11111'], 'RR'],
  ['a hatch', ['11111', '1PEC1', '11111'], 'RRL'],
  ['a shut door', ['11111', '1PEC1', '10001', '11111'], 'DRRUL'],
  ['a dead end behind the hero', ['1111111', '1C0P0E1', '1111111'], 'LLRRRR'],
])('solves %s', (_, rows, route) => {
  const moves = route.length;
  expect(solve(buildLevel(rows), UNHURRIED)).toEqual({ moves, route, lowerBound: moves, optimal: true });
});

test('finds the fewest moves from any point of a run', () => {
  fc.assert(
    fc.property(smallLevels, wanderings, (level, wandering) => {
      const from = afterRoute(level, soLongRules.start(level), wandering);
      const solution = solve(level, { ...UNHURRIED, from });
      const moves = fewestMoves(level, from);
      expect(solution).toMatchObject({ moves, lowerBound: moves, optimal: true });
      expectWin(level, from, solution);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('wins, and claims no more than is true, with no time at all', () => {
  fc.assert(
    fc.property(smallLevels, wanderings, (level, wandering) => {
      const from = afterRoute(level, soLongRules.start(level), wandering);
      const solution = solve(level, { budgetMs: 0, now: () => 0, from });
      expect(solution.lowerBound).toBeLessThanOrEqual(fewestMoves(level, from));
      expect(solution.optimal).toBe(solution.lowerBound === solution.moves);
      expectWin(level, from, solution);
    }),
    { seed: 2, numRuns: 300 },
  );
});
