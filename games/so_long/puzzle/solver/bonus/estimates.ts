import type { Level } from '../../rules/level';
import { THING } from '../../../shared/pieces';
import type { Situation } from '../../rules/turn';
import { Distances, FAR } from './distances';

/** The moves that are left from a situation. `FAR` or more means that nothing wins from there. */
export type Estimate = (situation: Situation) => number;

/** The table for more would take too long to fill. */
export const MOST_GEMS_IN_TABLE = 18;

export function gemsLeftIn({ gems }: Level, { things }: Situation): number[] {
  return [...gems.keys()].filter((gem) => things[gems[gem]!] === THING.gem);
}

/** The best order of the gems, by dynamic programming over their subsets. Null if the time ran out. */
export function tourBound(
  level: Level,
  distances: Distances,
  gems: readonly number[],
  expired: () => boolean,
): Estimate | null {
  const count = gems.length;
  const tiles = gems.map((gem) => level.gems[gem]!);
  const toGem = gems.map((gem) => distances.toGem(gem));
  const legs = Int32Array.from(
    { length: count * count },
    (_, leg) => toGem[leg % count]![tiles[Math.floor(leg / count)]!]!,
  );
  // For each set and each gem in it: the moves from that gem, through the rest of the set, to an exit.
  const onward = new Int32Array(count << count);
  for (let set = 1; set < 1 << count; set++) {
    if ((set & 1023) === 0 && expired()) return null;
    for (let firsts = set; firsts !== 0; firsts &= firsts - 1) {
      const first = 31 - Math.clz32(firsts & -firsts);
      const rest = set ^ (1 << first);
      let best = rest === 0 ? distances.toExit[tiles[first]!]! : FAR;
      for (let seconds = rest; seconds !== 0; seconds &= seconds - 1) {
        const second = 31 - Math.clz32(seconds & -seconds);
        best = Math.min(best, legs[first * count + second]! + onward[rest * count + second]!);
      }
      onward[set * count + first] = best;
    }
  }
  return ({ tile, things }) => {
    let set = 0;
    for (let gem = 0; gem < count; gem++) if (things[tiles[gem]!] === THING.gem) set |= 1 << gem;
    let best = set === 0 ? distances.toExit[tile]! : FAR;
    for (let gem = 0; gem < count; gem++)
      if (set & (1 << gem)) best = Math.min(best, toGem[gem]![tile]! + onward[set * count + gem]!);
    return best;
  };
}

/** For many gems: each takes a move of its own, and the farthest must be fetched. */
export function countingBound(level: Level, distances: Distances, gems: readonly number[]): Estimate {
  return ({ tile, things, gemsLeft }) => {
    let [farthest, nearest, lastLeg] = [distances.toExit[tile]!, FAR, FAR];
    for (const gem of gems) {
      const gemTile = level.gems[gem]!;
      if (things[gemTile] !== THING.gem) continue;
      const away = distances.toGem(gem)[tile]!;
      farthest = Math.max(farthest, away + distances.toExit[gemTile]!);
      nearest = Math.min(nearest, away);
      lastLeg = Math.min(lastLeg, distances.toExit[gemTile]!);
    }
    return gemsLeft === 0 ? farthest : Math.max(farthest, nearest + gemsLeft - 1 + lastLeg);
  };
}

/** The moves that it takes to fetch the gems that are left in a given order. It is no bound, but it leads straight on. */
export function followingOrder(level: Level, distances: Distances, order: readonly number[]): Estimate {
  const tiles = order.map((gem) => level.gems[gem]!);
  const toGem = order.map((gem) => distances.toGem(gem));
  return ({ tile, things }) => {
    let [moves, at] = [0, tile];
    for (let place = 0; place < tiles.length; place++) {
      if (things[tiles[place]!] !== THING.gem) continue;
      moves += toGem[place]![at]!;
      at = tiles[place]!;
    }
    return moves + distances.toExit[at]!;
  };
}

export function nearestFirstOrder(
  level: Level,
  distances: Distances,
  start: number,
  gems: readonly number[],
): number[] {
  const left = new Set(gems);
  const order: number[] = [];
  for (let at = start; left.size > 0; at = level.gems[order.at(-1)!]!) {
    const next = [...left].reduce((one, other) =>
      distances.toGem(other)[at]! < distances.toGem(one)[at]! ? other : one,
    );
    left.delete(next);
    order.push(next);
  }
  return order;
}
