import type { Level } from '../../rules/level';
import { playTurn, type Situation, startSituation } from '../../rules/turn';
import type { SearchResult, SolveOptions } from '../ordinary/solve';
import { Distances, FAR } from './distances';
import {
  countingBound,
  followingOrder,
  gemsLeftIn,
  MOST_GEMS_IN_TABLE,
  nearestFirstOrder,
  tourBound,
} from './estimates';
import { moveOf } from '../../rules/route';
import { beamSearch, BestFirst } from './searches';
import { solveWithoutEnemies } from './without-enemies';

/** Of the budget, for the map without its enemies. */
const RELAXED_SHARE = 0.5;
/** The stores grow by doubling, which the clock cannot interrupt. */
const SEARCH_SHARE = 0.9;
const FIRST_STEPS = 2000;
/** A beam that has gone this many times as far as it expected to is lost. */
const PATIENCE = 4;

export interface BonusSearch extends Omit<SolveOptions, 'from'> {
  readonly from?: Situation;
}

/** Plays a route on a copy, as far as it goes. */
function follow(level: Level, from: Situation, route: string): { won: string | undefined; order: number[] } {
  const situation = { ...from, things: from.things.slice() };
  const order: number[] = [];
  let moves = 0;
  for (let left = from.gemsLeft; moves < route.length && playTurn(level, situation, moveOf(route[moves]!)); moves++) {
    if (situation.gemsLeft < left) order.push(level.gemAt[situation.tile]!);
    left = situation.gemsLeft;
  }
  return { won: situation.fate === 'won' ? route.slice(0, moves) : undefined, order };
}

/** The best route so far, and the best bound. */
class Progress {
  route: string | undefined;
  bound = 0;

  constructor(private readonly report: BonusSearch['onProgress']) {}

  get moves(): number {
    return this.route?.length ?? FAR;
  }

  get isSettled(): boolean {
    return this.bound >= this.moves;
  }

  offer(route: string | undefined, bound = 0): void {
    const before = this.moves - this.bound;
    if (route !== undefined && route.length < this.moves) this.route = route;
    this.bound = Math.min(this.moves, Math.max(this.bound, bound));
    if (this.route !== undefined && this.moves - this.bound < before)
      this.report?.({ moves: this.moves, lowerBound: this.bound });
  }

  result(): SearchResult {
    const { route, moves, bound, isSettled } = this;
    if (route !== undefined) return { moves, route, lowerBound: bound, optimal: isSettled, winnable: true };
    return {
      moves: null,
      route: null,
      lowerBound: isSettled ? null : bound,
      optimal: false,
      winnable: isSettled ? false : null,
    };
  }
}

/** Takes turns at a search that proves and at ever wider beams that find routes. Only the clock's stop varies by machine. */
function search(level: Level, from: Situation, guides: number[][], progress: Progress, expired: () => boolean): void {
  const distances = new Distances(level, from);
  const gems = gemsLeftIn(level, from);
  // The tables are filled here, where the clock can stop it.
  for (const gem of gems) {
    if (expired()) return;
    distances.toGem(gem);
  }
  const tour = gems.length <= MOST_GEMS_IN_TABLE ? tourBound(level, distances, gems, expired) : null;
  const proof = new BestFirst(level, from, tour ?? countingBound(level, distances, gems));
  if (!tour) guides.push(nearestFirstOrder(level, distances, from.tile, gems));

  for (let width = 4, steps = FIRST_STEPS; !progress.isSettled && !expired(); width *= 3) {
    proof.advance(steps, progress.moves, expired);
    progress.offer(proof.route, proof.bound);
    const own = progress.route === undefined ? [] : [follow(level, from, progress.route).order];
    const orders = [...own, ...(width < 100 || !progress.route ? guides : guides.slice(0, 1))];
    const estimates = tour ? [tour] : orders.map((order) => followingOrder(level, distances, order));
    let effort = 0;
    for (const estimate of estimates) {
      if (progress.isSettled) return;
      const limit = Math.min(progress.moves, PATIENCE * estimate(from) + 50 * Math.log2(width));
      const beam = beamSearch(level, from, { width, estimate, limit, expired });
      progress.offer(beam.route);
      effort += beam.steps;
    }
    // The weaker bound seldom proves anything, so it gets less of the time.
    steps = tour ? Math.max(2 * steps, 4 * effort) : Math.max(steps, effort / 4);
    if (proof.isFull && width > 1e7) return;
  }
}

/** The shortest winning route that can be found within the budget, or proof that there is none, or neither. */
export function solveBonus(
  level: Level,
  { budgetMs, now, from = startSituation(level), onProgress }: BonusSearch,
): SearchResult {
  const deadline = now() + SEARCH_SHARE * budgetMs;
  const progress = new Progress(onProgress);
  if (from.fate !== 'playing') {
    progress.offer(from.fate === 'won' ? '' : undefined, FAR);
    return progress.result();
  }
  const needsOrdinary = from.gemsLeft > MOST_GEMS_IN_TABLE || !Distances.fit(level);
  const share = level.enemies.length > 0 ? RELAXED_SHARE : SEARCH_SHARE;
  const relaxed = needsOrdinary ? solveWithoutEnemies(level, from, share * budgetMs, now) : null;
  const unopposed = { ...from, enemies: new Int32Array(0) };
  for (const route of relaxed?.routes ?? []) progress.offer(follow(level, from, route).won);
  progress.offer(undefined, relaxed?.lowerBound);
  const guides = relaxed?.routes.map((route) => follow(level, unopposed, route).order) ?? [];
  if (!progress.isSettled && Distances.fit(level)) search(level, from, guides, progress, () => now() >= deadline);
  return progress.result();
}
