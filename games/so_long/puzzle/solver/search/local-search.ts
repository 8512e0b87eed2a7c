import type { Budget } from './budget';
import { nextInt, seedRandom } from '../../../../core/random';
import type { Metric } from './metric';
import type { Plan } from './nearest-first';
import { FAR } from './pathfinder';
import { NONE } from './puzzle';

/** How many links are tried at the first depths of a chain. Deeper down, only the most promising one is. */
const BREADTH = [5, 2];
const MAX_DEPTH = 12;
/** A longer stretch is only reversed for a certain gain. */
const MAX_TRIAL_REVERSAL = 1000;
const KICK_WALK = 6;
const WORK = { kick: 1500, link: 160, flippedStop: 1.7 };

/** Lin-Kernighan search on an order of stops whose ends are fixed, with random kicks out of local optima. */
export class LocalSearch {
  length = 0;
  private readonly metric: Metric;
  private readonly budget: Budget;
  private readonly random = seedRandom('par');
  private readonly order: Int32Array;
  private readonly place: Int32Array;
  /** Stops near which something changed. */
  private readonly pending: number[] = [];
  private readonly isPending: Uint8Array;
  /** Counts the links of the current chain at each stop, so that the chain does not undo them. */
  private readonly linked: Uint8Array;
  /** The ends of each stretch reversed since the latest kick. */
  private readonly reversals: number[] = [];

  constructor(metric: Metric, size: number, budget: Budget) {
    this.metric = metric;
    this.budget = budget;
    this.order = new Int32Array(size);
    this.place = new Int32Array(size);
    this.isPending = new Uint8Array(size);
    this.linked = new Uint8Array(size);
  }

  plan(): Plan {
    return { order: this.order.slice(), length: this.length };
  }

  /** Takes up a plan and improves it until no chain helps. */
  restart({ order, length }: Plan): void {
    this.order.set(order);
    this.length = length;
    for (let index = 0; index < order.length; index++) {
      this.place[order[index]!] = index;
      this.wake(order[index]!);
    }
    this.descend();
  }

  /**
   * Swaps two stretches (a double bridge, which no chain can undo), and keeps the outcome unless it is longer, or
   * as long and not accepted.
   */
  kick(accepts?: () => boolean): void {
    const { order, metric, reversals } = this;
    this.budget.spend(WORK.kick);
    const cuts = this.nearbyCuts();
    if (cuts.length < 4) return;
    const [a, b, c, d] = cuts as [number, number, number, number];
    if (d - a > 20 * MAX_TRIAL_REVERSAL) return;
    const before = this.length;
    const link = (from: number, to: number) => metric.distance(order[from]!, order[to + 1]!, FAR);
    this.length += link(a, c) + link(d, b) + link(c, a) + link(b, d);
    for (const cut of cuts) {
      this.length -= link(cut, cut);
      this.wake(order[cut]!);
      this.wake(order[cut + 1]!);
    }
    reversals.length = 0;
    this.reverse(a + 1, b);
    this.reverse(b + 1, c);
    this.reverse(c + 1, d);
    this.reverse(a + 1, d);
    this.descend();
    if (this.length < before || (this.length === before && (accepts?.() ?? true))) return;
    while (reversals.length > 0) this.undoReversal();
    this.length = before;
  }

  /** Up to four places after which to cut, in order, whose stops lie close together on the map. */
  private nearbyCuts(): number[] {
    const { order, place, random } = this;
    const cuts: number[] = [];
    let stop = nextInt(random, order.length);
    for (let attempt = 0; attempt < 8 && cuts.length < 4; attempt++) {
      for (let step = 0; step < KICK_WALK; step++) {
        const nearest = this.metric.nearest(stop);
        stop = nearest[nextInt(random, nearest.length)]!;
      }
      if (place[stop]! < order.length - 1 && !cuts.includes(place[stop]!)) cuts.push(place[stop]!);
    }
    return cuts.sort((a, b) => a - b);
  }

  private descend(): void {
    const { order, place, pending } = this;
    for (let head = 0; head < pending.length; head++) {
      const anchor = pending[head]!;
      this.isPending[anchor] = 0;
      for (let side = -1; side <= 1 && !this.budget.isSpent; side += 2) {
        const index = place[anchor]! + side;
        if (index < 0 || index === order.length) continue;
        if (this.extend(anchor, order[index]!, this.metric.distance(anchor, order[index]!, FAR), 0)) this.wake(anchor);
      }
    }
    pending.length = 0;
  }

  /** The link from `anchor` to `loose` is cut, with `gain` saved so far. Whether a chain from here shortened the plan. */
  private extend(anchor: number, loose: number, gain: number, depth: number): boolean {
    const { order, place, metric, linked } = this;
    const side = place[loose]! - place[anchor]!;
    let tries = depth < BREADTH.length ? BREADTH[depth]! : 0;
    let best = NONE;
    let bestGain = 0;
    this.budget.spend(WORK.link);
    for (const target of metric.nearest(loose)) {
      const left = gain - metric.distance(loose, target, FAR);
      if (left <= 0) break;
      const index = place[target]! - side;
      if (target === anchor || index < 0 || index === order.length) continue;
      const freed = order[index]!;
      if (freed === loose || (linked[target] && linked[freed])) continue;
      const open = left + metric.distance(target, freed, FAR);
      const saved = open - metric.distance(freed, anchor, open - 1);
      if (saved > 0) {
        this.relink(loose, target, side);
        this.length -= saved;
        this.wake(loose);
        this.wake(target);
        this.wake(freed);
        return true;
      }
      if (depth === MAX_DEPTH || Math.abs(index - place[loose]!) > MAX_TRIAL_REVERSAL) continue;
      if (tries-- > 0) {
        if (this.tryLink(anchor, loose, target, open, depth)) return true;
      } else if (depth >= BREADTH.length && open > bestGain) {
        best = target;
        bestGain = open;
      }
    }
    return best !== NONE && this.tryLink(anchor, loose, best, bestGain, depth);
  }

  private tryLink(anchor: number, loose: number, target: number, gain: number, depth: number): boolean {
    const { order, place, linked } = this;
    if (depth < BREADTH.length && this.budget.isSpent) return false;
    const side = place[loose]! - place[anchor]!;
    const freed = order[place[target]! - side]!;
    this.relink(loose, target, side);
    linked[loose]!++;
    linked[target]!++;
    const shortened = this.extend(anchor, freed, gain, depth + 1);
    linked[loose]!--;
    linked[target]!--;
    if (shortened) {
      this.wake(loose);
      this.wake(target);
    } else this.undoReversal();
    return shortened;
  }

  /** Joins `loose` to `target`. Each gives up its link against the direction `side`. */
  private relink(loose: number, target: number, side: number): void {
    const low = Math.min(this.place[loose]!, this.place[target]!);
    const high = Math.max(this.place[loose]!, this.place[target]!);
    if (side > 0) this.reverse(low, high - 1);
    else this.reverse(low + 1, high);
  }

  private reverse(low: number, high: number): void {
    this.reversals.push(high, low);
    this.flip(low, high);
  }

  private undoReversal(): void {
    this.flip(this.reversals.pop()!, this.reversals.pop()!);
  }

  private flip(low: number, high: number): void {
    const { order, place } = this;
    this.budget.spend(WORK.flippedStop * (high - low));
    for (; low < high; low++, high--) {
      const stop = order[low]!;
      place[(order[low] = order[high]!)] = low;
      place[(order[high] = stop)] = high;
    }
  }

  private wake(stop: number): void {
    if (this.isPending[stop]) return;
    this.isPending[stop] = 1;
    this.pending.push(stop);
  }
}
