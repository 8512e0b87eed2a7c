import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bounds } from '../search/bounds';
import { Budget } from '../search/budget';
import { BranchAndCut } from '../linear-program/branch-and-cut';
import { contractCorridors } from '../linear-program/corridors';
import { measureDistances } from '../search/distances';
import { LocalSearch } from '../search/local-search';
import { searchingMetric } from '../search/metric';
import { nearestFirst } from '../search/nearest-first';
import { buildNetwork } from '../linear-program/network';
import { Pathfinder } from '../search/pathfinder';
import { buildPuzzle, positionOf } from '../search/puzzle';
import { colourBound, spanningTreeBound } from '../search/quick-bounds';
import { traceRoute } from './route';
import { bestBySubsets } from '../search/subsets';
import { afterRoute, fewestMoves, scatteredLevel } from './test-maps';
import { walkLinks } from './walks';

const endless = Budget.of({ budgetMs: Infinity });

function prepare(level, from = afterRoute(level, '')) {
  const puzzle = buildPuzzle(level, positionOf(level, from));
  const pathfinder = new Pathfinder(puzzle, endless);
  return { level, from, puzzle, pathfinder, table: measureDistances(puzzle, pathfinder, endless)! };
}

function cases(side, leastGems, mostGems) {
  const recipes = fc.record({
    key: fc.nat().map(String),
    width: fc.integer({ min: 5, max: side }),
    height: fc.integer({ min: 4, max: side }),
    walls: fc.constantFrom(0, 0.15, 0.25, 0.35),
    gems: fc.integer({ min: leastGems, max: mostGems }),
  });
  return fc
    .tuple(recipes.map(scatteredLevel), fc.string({ unit: fc.constantFrom(...'UDLR'), maxLength: 8 }))
    .map(([level, wandering]) => prepare(level, afterRoute(level, wandering)))
    .filter(({ table }) => table.size > 2);
}

/** With no local search to help, so that it has to find the route as well as the proof. */
function branchAndCut({ level, puzzle, pathfinder, table }) {
  const bounds = new Bounds(nearestFirst(puzzle, pathfinder), endless);
  const network = buildNetwork(table, level.hatch, endless)!;
  const { core, coreLinks } = contractCorridors(network);
  const expand = (values) => Float64Array.from(coreLinks, (link) => values[link]);
  const onRoute = (values) => bounds.offer(walkLinks(table, network, expand(values)));
  new BranchAndCut(core, bounds, { onRoute, onFraction() {} }).run();
  expect(bounds.bound).toBe(bounds.plan.length);
  return bounds.plan;
}

test.each([
  ['subsets', ({ table }) => bestBySubsets(table)],
  ['branch and cut', branchAndCut],
])('%s agrees with a search over the game’s states', (_, method) => {
  fc.assert(
    fc.property(cases(8, 1, 7), (given) => {
      const { order, length } = method(given);
      const fewest = fewestMoves(given.level, given.from);
      expect(length + given.puzzle.spurMoves).toBe(fewest);
      expect(traceRoute(given.puzzle, given.pathfinder, order)).toHaveLength(fewest);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('branch and cut agrees with subsets on more gems, and the quick bounds stay below', () => {
  fc.assert(
    fc.property(cases(14, 10, 14), (given) => {
      const { length } = bestBySubsets(given.table);
      expect(branchAndCut(given).length).toBe(length);
      expect(Math.max(colourBound(given.puzzle), spanningTreeBound(given.puzzle, endless))).toBeLessThanOrEqual(length);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('on maps that need cuts and branches, local search counts right and never beats the proof', () => {
  fc.assert(
    fc.property(cases(18, 35, 50), (given) => {
      const { puzzle, pathfinder, table } = given;
      const search = new LocalSearch(searchingMetric(puzzle, pathfinder, endless), table.size, endless);
      search.restart(nearestFirst(puzzle, pathfinder));
      for (let kick = 0; kick < 100; kick++) search.kick();
      expect(traceRoute(puzzle, pathfinder, search.plan().order)).toHaveLength(search.length + puzzle.spurMoves);
      expect(branchAndCut(given).length).toBeLessThanOrEqual(search.length);
    }),
    { seed: 5, numRuns: 25 },
  );
});
