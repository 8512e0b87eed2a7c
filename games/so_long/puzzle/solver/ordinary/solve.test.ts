import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildOrdinaryLevel } from '../../rules/ordinary-level';
import { Budget } from '../search/budget';
import { positionOf } from '../search/puzzle';
import { solve } from './solve';
import { afterRoute, fewestMoves, scatteredLevel, winsFrom } from './test-maps';

const within = (budgetMs: number) => Budget.of({ budgetMs });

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
  expect([winsFrom(level, from, route), route.length]).toEqual([true, moves]);
}

test.each([
  ['a corridor', ['11111', '1PCE1', '11111'], 'RR'],
  ['a hatch', ['11111', '1PEC1', '11111'], 'RRL'],
  ['a shut door', ['11111', '1PEC1', '10001', '11111'], 'DRRUL'],
  ['a dead end behind the hero', ['1111111', '1C0P0E1', '1111111'], 'LLRRRR'],
])('solves %s', (_, rows, route) => {
  const moves = route.length;
  expect(solve(buildOrdinaryLevel(rows), within(Infinity))).toEqual({ moves, route, lowerBound: moves, optimal: true });
});

test('finds the fewest moves from any point of a run', () => {
  fc.assert(
    fc.property(smallLevels, wanderings, (level, wandering) => {
      const from = afterRoute(level, wandering);
      const solution = solve(level, within(Infinity), { from: positionOf(level, from) });
      const moves = fewestMoves(level, from);
      expect(solution).toMatchObject({ moves, lowerBound: moves, optimal: true });
      expectWin(level, from, solution);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('wins, and claims no more than is true, with no budget at all', () => {
  fc.assert(
    fc.property(smallLevels, wanderings, (level, wandering) => {
      const from = afterRoute(level, wandering);
      const solution = solve(level, within(0), { from: positionOf(level, from) });
      expect(solution.lowerBound).toBeLessThanOrEqual(fewestMoves(level, from));
      expect(solution.optimal).toBe(solution.lowerBound === solution.moves);
      expectWin(level, from, solution);
    }),
    { seed: 2, numRuns: 300 },
  );
});

const busyLevel = (key) => scatteredLevel({ key, width: 20, height: 12, walls: 0.15, gems: 60 });

test('only a search that is given a clock ends by it', () => {
  let time = 0;
  const slowMachine = Budget.of({ now: () => (time += 1000) });
  expect(solve(busyLevel('a'), slowMachine).optimal).toBe(false);
  expect(solve(busyLevel('a'), Budget.of({})).optimal).toBe(true);
});

test.each(['a', 'b', 'c', 'd'])('any budget gives a win and a true bound, and par always one route: %s', (key) => {
  const level = busyLevel(key);
  const par = solve(level, within(Infinity));
  expect(par.optimal).toBe(true);
  for (let budgetMs = 0.01; budgetMs < 200; budgetMs *= 2) {
    const solution = solve(level, within(budgetMs));
    expectWin(level, afterRoute(level, ''), solution);
    expect(solution.lowerBound).toBeLessThanOrEqual(par.moves);
    if (solution.optimal) expect(solution).toEqual(par);
  }
});

test('reports progress that only ever narrows, up to the result', () => {
  const reports: { moves: number; lowerBound: number }[] = [];
  const { moves } = solve(busyLevel('a'), within(Infinity), { onProgress: (best) => reports.push(best) });
  const gaps = reports.map((best) => best.moves - best.lowerBound);
  expect(gaps.length).toBeGreaterThan(2);
  expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => b - a));
  expect(reports.at(-1)).toEqual({ moves, lowerBound: moves });
});

test('improves on its first route where there are too many gems for a table', () => {
  const level = scatteredLevel({ key: 'large', width: 90, height: 90, walls: 0.1, gems: 1200 });
  const first = solve(level, within(0));
  const better = solve(level, within(100));
  expectWin(level, afterRoute(level, ''), better);
  expect(better.moves).toBeLessThan(0.9 * first.moves);
  expect(better.lowerBound).toBeGreaterThan(0.75 * better.moves);
});

test('proves a long corridor without a search', () => {
  const inner = `CCP${'C0'.repeat(5000)}E`;
  const wall = '1'.repeat(inner.length + 2);
  expect(solve(buildOrdinaryLevel([wall, `1${inner}1`, wall]), within(Infinity))).toMatchObject({
    moves: 10_005,
    optimal: true,
  });
});
