import type { Budget } from './budget';
import type { DistanceTable } from './distances';
import { FAR, type Pathfinder } from './pathfinder';
import type { Puzzle } from './puzzle';

/** What local search needs to know about the stops. */
export interface Metric {
  /** May give any number over `limit` for a distance that is over it. */
  distance(a: number, b: number, limit: number): number;
  /** The nearest other stops, nearest first. */
  nearest(stop: number): readonly number[];
}

const NEAREST = 8;
const CACHE_BITS = 20;
const WORK_PER_DISTANCE = 25;

export function tableMetric({ size, between }: DistanceTable): Metric {
  const lists = Array.from({ length: size }, (): number[] | null => null);

  function findNearest(stop: number): number[] {
    const keys = between.subarray(stop * size, (stop + 1) * size).map((distance, other) => distance * size + other);
    const byDistance = Array.from(keys.sort().subarray(0, NEAREST + 1), (key) => key % size);
    return byDistance.filter((other) => other !== stop);
  }

  return { distance: (a, b) => between[a * size + b]!, nearest: (stop) => (lists[stop] ??= findNearest(stop)) };
}

/** For maps too large for a table: searches the grid on demand, and remembers recent answers. */
export function searchingMetric({ stops, width }: Puzzle, pathfinder: Pathfinder, budget: Budget): Metric {
  const lists = new Map<number, number[]>();
  const pairs = new Float64Array(1 << CACHE_BITS);
  const distances = new Int32Array(1 << CACHE_BITS);

  function distance(a: number, b: number, limit: number): number {
    budget.spend(WORK_PER_DISTANCE);
    const low = stops[Math.min(a, b)]!;
    const high = stops[Math.max(a, b)]!;
    const straight = Math.abs((low % width) - (high % width)) + Math.abs(((low / width) | 0) - ((high / width) | 0));
    if (straight <= 1 || straight > limit) return straight;
    const slot = Math.imul(Math.imul(low, 0x85ebca6b) + high, 0x9e3779b1) >>> (32 - CACHE_BITS);
    const pair = low * 2 ** 26 + high;
    if (pairs[slot] === pair) return distances[slot]!;
    const found = pathfinder.distance(low, high, limit);
    if (found === FAR) return FAR;
    pairs[slot] = pair;
    return (distances[slot] = found);
  }

  function nearest(stop: number): number[] {
    const known = lists.get(stop);
    if (known) return known;
    const list: number[] = [];
    pathfinder.flood(stops[stop]!, (other) => other !== stop && list.push(other) === NEAREST);
    lists.set(stop, list);
    return list;
  }

  return { distance, nearest };
}
