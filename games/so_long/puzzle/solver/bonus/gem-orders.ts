import { THING } from '../../../shared/pieces';
import type { Level } from '../../rules/level';
import { moveOf } from '../../rules/route';
import { playTurn, type Situation } from '../../rules/turn';
import type { Budget } from '../search/budget';
import type { Distances } from './bounds/distances';
import type { Estimator } from './states/states';
import { FAR } from './states/tiles';

// An order lists places in `Distances.gems`.

const WORK_PER_GEM = 7;

/** The moves that it takes to fetch the gems that are left in a given order. It is no bound, but it leads straight on. */
export function followingOrder(
  { gems, toGem, toExit }: Distances,
  order: readonly number[],
  budget: Budget,
): Estimator {
  return ({ current }) => {
    const legs: ({ toNext: Int32Array; onward: number } | undefined)[] = [];
    const measure = (): { toNext: Int32Array; onward: number } => {
      let [toNext, onward] = [toExit, 0];
      budget.spend(WORK_PER_GEM * order.length);
      for (let place = order.length - 1; place >= 0; place--) {
        const tile = gems[order[place]!]!;
        if (current.things[tile] !== THING.gem) continue;
        // Ice can make an order impossible although the map is not.
        onward += Math.min(toNext[tile]!, toNext.length);
        toNext = toGem[order[place]!]!;
      }
      return { toNext, onward };
    };
    return (layout) => {
      const { toNext, onward } = (legs[layout] ??= measure());
      return Math.min(FAR, toNext[current.tile]! + onward);
    };
  };
}

export function nearestFirstOrder({ gems, toGem }: Distances, start: number, budget: Budget): number[] {
  const left = new Set(gems.keys());
  const order: number[] = [];
  for (let at = start; left.size > 0; at = gems[order.at(-1)!]!) {
    const next = [...left].reduce((one, other) => (toGem[other]![at]! < toGem[one]![at]! ? other : one));
    budget.spend(4 * WORK_PER_GEM * left.size);
    left.delete(next);
    order.push(next);
  }
  return order;
}

/** The order in which a route takes the gems, if no enemy stops it. */
export function orderAlong(level: Level, from: Situation, { gems }: Distances, route: string): number[] {
  const placeOf = new Map(gems.map((tile, place) => [tile, place]));
  const situation = { ...from, things: from.things.slice(), enemies: new Int32Array(0) };
  const order: number[] = [];
  for (const letter of route) {
    playTurn(level, situation, moveOf(letter));
    if (situation.gemsLeft + order.length < from.gemsLeft) order.push(placeOf.get(situation.tile)!);
  }
  return order;
}
