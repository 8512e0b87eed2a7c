import type { Bounds } from '../search/bounds';
import { BranchAndCut } from '../linear-program/branch-and-cut';
import { contractCorridors } from '../linear-program/corridors';
import { type DistanceTable, measureDistances } from '../search/distances';
import { LocalSearch } from '../search/local-search';
import { searchingMetric, tableMetric } from '../search/metric';
import { buildNetwork } from '../linear-program/network';
import type { Pathfinder } from '../search/pathfinder';
import { NONE, type Puzzle } from '../search/puzzle';
import { bestBySubsets } from '../search/subsets';
import { followLinks, walkLinks } from './walks';

const MAX_SUBSET_STOPS = 13;
const MAX_TABLE_STOPS = 1000;
/** A table that takes more tile visits than this may not be finished within the budget, so the plan is improved before. */
const QUICK_TABLE_WORK = 5e6;
const PIVOTS_PER_KICK = 4;

function keepBest(search: LocalSearch, bounds: Bounds): void {
  if (search.length < bounds.plan.length) bounds.offer(search.plan());
}

function kick(search: LocalSearch, bounds: Bounds, kicks: number): void {
  for (let done = 0; done < kicks && !bounds.isSettled(); done++) {
    search.kick();
    if (search.length === bounds.bound) break;
  }
  keepBest(search, bounds);
}

function improveWithoutTable(puzzle: Puzzle, pathfinder: Pathfinder, bounds: Bounds, rounds: number): void {
  const search = new LocalSearch(
    searchingMetric(puzzle, pathfinder, bounds.budget),
    puzzle.stops.length,
    bounds.budget,
  );
  search.restart(bounds.plan);
  keepBest(search, bounds);
  for (let round = 0; round < rounds && !bounds.isSettled(); round++) kick(search, bounds, 1000);
}

function prove(table: DistanceTable, hatch: boolean, bounds: Bounds): void {
  const metric = tableMetric(table);
  const search = new LocalSearch(metric, table.size, bounds.budget);
  const guided = new LocalSearch(metric, table.size, bounds.budget);
  search.restart(bounds.plan);
  kick(search, bounds, table.size / 2);
  const network = !bounds.isSettled() && buildNetwork(table, hatch, bounds.budget);
  if (!network) return;

  const { core, coreLinks } = contractCorridors(network);
  const expand = (values: Float64Array) => Float64Array.from(coreLinks, (link) => values[link]!);
  let pivotsAtLastTurn = 0;
  new BranchAndCut(core, bounds, {
    onRoute: (values) => bounds.offer(walkLinks(table, network, expand(values))),
    onFraction(values, pivots) {
      if (pivots - pivotsAtLastTurn < 2 * core.linksAt.length) return;
      const kicks = (pivots - pivotsAtLastTurn) / PIVOTS_PER_KICK;
      pivotsAtLastTurn = pivots;
      kick(search, bounds, kicks);
      guided.restart(followLinks(table, network, expand(values)));
      kick(guided, bounds, kicks);
    },
  }).run();
}

/** Narrows the bounds by the methods that suit the puzzle's size. */
export function narrow(puzzle: Puzzle, pathfinder: Pathfinder, bounds: Bounds): void {
  const size = puzzle.stops.length;
  if (size > MAX_TABLE_STOPS) return improveWithoutTable(puzzle, pathfinder, bounds, size / 50);
  if (size > MAX_SUBSET_STOPS && size * puzzle.walls.length > QUICK_TABLE_WORK) {
    improveWithoutTable(puzzle, pathfinder, bounds, 0);
  }
  const table = !bounds.isSettled() && measureDistances(puzzle, pathfinder, bounds.budget);
  if (!table) return;
  if (size > MAX_SUBSET_STOPS) return prove(table, puzzle.door === NONE, bounds);
  bounds.offer(bestBySubsets(table));
  bounds.raise(Infinity);
}
