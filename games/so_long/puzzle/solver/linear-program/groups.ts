import type { Budget } from '../search/budget';
import type { Network } from './network';

const TOLERANCE = 1e-4;
const WORK = { stop: 1500, groupInRound: 100, groupInPair: 350 };

interface Group {
  stops: number[];
  readonly ties: Map<Group, number>;
  /** The sum of the ties. */
  crossings: number;
}

export interface Groups {
  /** Groups of stops that the values enter and leave less than once. There is one here if there is any. */
  readonly loose: number[][];
  /** Some that they enter and leave exactly once. */
  readonly tight: number[][];
}

function tie(a: Group, b: Group, weight: number): void {
  a.ties.set(b, (a.ties.get(b) ?? 0) + weight);
  b.ties.set(a, a.ties.get(b)!);
}

/** The last two groups when each next one is the most tied to those before. The least cut between them is the one round the last. */
function lastPair(groups: ReadonlySet<Group>): [Group, Group] {
  const first = groups.values().next().value!;
  const frontier = new Map([[first, 0]]);
  const placed = new Set<Group>();
  let previous = first;
  let last = first;
  while (frontier.size > 0) {
    previous = last;
    let strongest = -1;
    frontier.forEach((weight, group) => {
      if (weight <= strongest) return;
      last = group;
      strongest = weight;
    });
    frontier.delete(last);
    placed.add(last);
    last.ties.forEach((weight, other) => {
      if (!placed.has(other)) frontier.set(other, (frontier.get(other) ?? 0) + weight);
    });
  }
  return [previous, last];
}

/** Finds least cuts by merging stops: by Padberg and Rinaldi's rule where it applies, else by Stoer and Wagner's. */
export function findGroups({ links, linksAt }: Network, values: Float64Array, budget: Budget): Groups {
  budget.spend(WORK.stop * linksAt.length);
  const singles = linksAt.map((_, stop): Group => ({ stops: [stop], ties: new Map(), crossings: 0 }));
  links.forEach(({ a, b }, link) => {
    if (values[link]! > 1e-7) tie(singles[a]!, singles[b]!, values[link]!);
  });
  // With a link from the exit back to the start, every group must be crossed into and out of.
  tie(singles[0]!, singles.at(-1)!, 1);
  for (const group of singles) group.ties.forEach((weight) => (group.crossings += weight));

  const groups = new Set(singles);
  const found: Groups = { loose: [], tight: [] };

  function merge(kept: Group, gone: Group): void {
    kept.crossings += gone.crossings - 2 * (kept.ties.get(gone) ?? 0);
    kept.stops = kept.stops.concat(gone.stops);
    gone.ties.forEach((weight, other) => {
      other.ties.delete(gone);
      if (other !== kept) tie(kept, other, weight);
    });
    groups.delete(gone);
    if (kept.ties.size === 0) groups.delete(kept);
    if (kept.stops.length === singles.length) return;
    if (kept.crossings < 2 - TOLERANCE) found.loose.push(kept.stops);
    else if (kept.crossings < 2 + TOLERANCE) found.tight.push(kept.stops);
  }

  while (groups.size > 1) {
    const before = groups.size;
    for (const group of groups) {
      for (const [other, weight] of group.ties) {
        if (2 * weight < Math.min(group.crossings, other.crossings) - 1e-9) continue;
        merge(group, other);
        break;
      }
    }
    budget.spend(WORK.groupInRound * before);
    if (groups.size < before) continue;
    budget.spend(WORK.groupInPair * before);
    merge(...lastPair(groups));
  }
  return found;
}
