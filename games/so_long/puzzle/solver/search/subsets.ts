import type { DistanceTable } from './distances';
import type { Plan } from './nearest-first';
import { FAR } from './pathfinder';

/** The best order, by dynamic programming over the subsets of the stops. Each further stop doubles its cost. */
export function bestBySubsets({ size, between }: DistanceTable): Plan {
  const sets = 1 << (size - 2);
  // The fewest moves that visit a set and then go to a stop outside it. Stop `s` is bit `s - 1`.
  const fewest = new Int32Array(sets * size);
  const previous = new Uint8Array(sets * size);
  fewest.set(between.subarray(0, size));
  for (let set = 1; set < sets; set++) {
    for (let stop = 1; stop < size; stop++) {
      if (set & (1 << (stop - 1))) continue;
      let best = FAR;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const before = 32 - Math.clz32(bit);
        const moves = fewest[(set ^ bit) * size + before]! + between[before * size + stop]!;
        if (moves >= best) continue;
        best = moves;
        previous[set * size + stop] = before;
      }
      fewest[set * size + stop] = best;
    }
  }

  const order = new Int32Array(size);
  order[size - 1] = size - 1;
  for (let place = size - 2, set = sets - 1; place > 0; place--) {
    order[place] = previous[set * size + order[place + 1]!]!;
    set ^= 1 << (order[place]! - 1);
  }
  return { order, length: fewest[sets * size - 1]! };
}
