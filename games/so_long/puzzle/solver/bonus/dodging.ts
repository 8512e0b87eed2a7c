import type { Level } from '../../rules/level';
import type { OrdinaryLevel } from '../../rules/ordinary-level';
import { moveOf } from '../../rules/route';
import type { Situation } from '../../rules/turn';
import { spellRoute, traceRoute } from '../ordinary/route';
import { planOf } from '../ordinary/walks';
import type { Budget } from '../search/budget';
import { measureDistances } from '../search/distances';
import { LocalSearch } from '../search/local-search';
import { tableMetric } from '../search/metric';
import { Pathfinder } from '../search/pathfinder';
import { buildPuzzle, NONE, positionOf, type Puzzle } from '../search/puzzle';
import { Formations } from './states/formations';

const MOST_STOPS = 1000;
const WORK = { move: 150, enemy: 5 };
/** Once in so many tries a worse route is kept, so that the search does not stay in one valley. */
const WORSE_EVERY = 40;

/** Does so much work, and returns the route that met the fewest enemies in it. */
export type Dodger = (work: number) => string;

function stopsAlong({ stops, stopAt, steps }: Puzzle, route: string): Int32Array {
  const order = new Set([0]);
  let tile = stops[0]!;
  for (const letter of route) order.add(stopAt[(tile += steps[moveOf(letter)]!)]!);
  order.delete(NONE);
  order.delete(stops.length - 1);
  return Int32Array.from([...order, stops.length - 1]);
}

/**
 * A map with many gems has many equally short routes. This wanders among them, from the given one, towards those that
 * meet fewer enemies. Null where there are too few or too many gems for that.
 */
export function dodger(
  level: Level,
  from: Situation,
  ordinary: OrdinaryLevel,
  first: string,
  budget: Budget,
): Dodger | null {
  const position = positionOf(level, from);
  const puzzle = buildPuzzle(ordinary, position);
  const pathfinder = new Pathfinder(puzzle, budget);
  const size = puzzle.stops.length;
  const table = size > 4 && size <= MOST_STOPS && measureDistances(puzzle, pathfinder, budget);
  if (!table) return null;
  const search = new LocalSearch(tableMetric(table), size, budget);
  search.restart(planOf(table, stopsAlong(puzzle, first)));

  let formations = new Formations(level, from, budget);
  const hero = { ...from };
  function meetings(moves: readonly number[]): number {
    if (!formations.isFixed) formations = new Formations(level, from, budget);
    let [count, formation] = [0, 0];
    hero.tile = from.tile;
    for (const move of moves) {
      hero.tile += puzzle.steps[move]!;
      const next = formations.after(formation, hero);
      if (formations.holds(formation, hero.tile) || formations.holds(next, hero.tile)) count++;
      formation = next;
    }
    budget.spend(moves.length * (WORK.move + from.enemies.length * WORK.enemy));
    return count;
  }

  let [kept, tries] = [Infinity, 0];
  return (work) => {
    const pause = budget.spent + work;
    let best = { moves: traceRoute(puzzle, pathfinder, search.plan().order), count: Infinity };
    const isNoWorse = (): boolean => {
      const moves = traceRoute(puzzle, pathfinder, search.plan().order);
      const count = meetings(moves);
      if (count < best.count) best = { moves, count };
      if (count > kept + Number(++tries % WORSE_EVERY === 0)) return false;
      kept = count;
      return true;
    };
    while (best.count > 0 && budget.spent < pause && !budget.isSpent) search.kick(isNoWorse);
    return spellRoute(ordinary, position, puzzle, best.moves);
  };
}
