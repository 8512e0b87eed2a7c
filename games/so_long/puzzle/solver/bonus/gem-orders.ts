import { THING } from '../../../shared/pieces';
import type { Budget } from '../search/budget';
import type { Distances } from './bounds/distances';
import type { Estimator } from './states/states';
import { FAR } from './states/tiles';

// An order lists places in `Distances.gems`.

const WORK_PER_GEM = 6;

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
