import { THING } from '../../../../shared/pieces';
import type { Budget } from '../../search/budget';
import type { Estimator } from '../states/states';
import { FAR } from '../states/tiles';
import type { Distances } from './distances';

/** The table for more would take too long to fill. */
export const MOST_GEMS_IN_TABLE = 18;
const WORK = { tableStep: 4, gem: 6, countedGem: 10 };

/**
 * For each set of gems and each gem in it: the moves from that gem, through the rest of the set, to an exit.
 * Null if the budget runs out first.
 */
function tourTable({ gems, toGem, toExit }: Distances, budget: Budget): Int32Array | null {
  const count = gems.length;
  const legs = Int32Array.from(gems.flatMap((tile) => toGem.map((moves) => moves[tile]!)));
  const onward = new Int32Array(count << count);
  for (let set = 1; set < 1 << count; set++) {
    if ((set & 1023) === 0 && budget.isSpent) return null;
    budget.spend((WORK.tableStep * count * count) / 4);
    for (let firsts = set; firsts !== 0; firsts &= firsts - 1) {
      const first = 31 - Math.clz32(firsts & -firsts);
      const rest = set ^ (1 << first);
      let best = rest === 0 ? toExit[gems[first]!]! : FAR;
      for (let seconds = rest; seconds !== 0; seconds &= seconds - 1) {
        const second = 31 - Math.clz32(seconds & -seconds);
        best = Math.min(best, legs[first * count + second]! + onward[rest * count + second]!);
      }
      onward[set * count + first] = best;
    }
  }
  return onward;
}

/** The best order of the gems that are left, if nothing is in the way. Null if the budget runs out first. */
export function tourBound(distances: Distances, budget: Budget): Estimator | null {
  const { gems, toGem, toExit } = distances;
  const count = gems.length;
  const onward = tourTable(distances, budget);
  if (!onward) return null;
  return ({ current }) =>
    () => {
      const { tile, things } = current;
      let set = 0;
      for (let gem = 0; gem < count; gem++) if (things[gems[gem]!] === THING.gem) set |= 1 << gem;
      if (set === 0) return toExit[tile]!;
      let best = FAR;
      for (let firsts = set; firsts !== 0; firsts &= firsts - 1) {
        const gem = 31 - Math.clz32(firsts & -firsts);
        best = Math.min(best, toGem[gem]![tile]! + onward[set * count + gem]!);
      }
      budget.spend(WORK.gem * count);
      return best;
    };
}

/** For many gems: each takes a move of its own, and the farthest must be fetched. */
export function countingBound({ gems, toGem, toExit }: Distances, budget: Budget): Estimator {
  return ({ current }) =>
    () => {
      const { tile, things, gemsLeft } = current;
      let [farthest, nearest, lastLeg] = [toExit[tile]!, FAR, FAR];
      for (let gem = 0; gem < gems.length; gem++) {
        if (things[gems[gem]!] !== THING.gem) continue;
        const away = toGem[gem]![tile]!;
        farthest = Math.max(farthest, away + toExit[gems[gem]!]!);
        nearest = Math.min(nearest, away);
        lastLeg = Math.min(lastLeg, toExit[gems[gem]!]!);
      }
      budget.spend(WORK.countedGem * gems.length);
      return gemsLeft === 0 ? farthest : Math.max(farthest, nearest + gemsLeft - 1 + lastLeg);
    };
}
