import type { Level } from '../../rules/level';
import { moveOf } from '../../rules/route';
import { playTurn, type Situation, startSituation } from '../../rules/turn';
import type { SearchResult } from '../ordinary/solve';
import { Budget, type Limits, WORK_PER_MS } from '../search/budget';
import { beamSearch } from './beam';
import { BestFirst } from './best-first';
import { cycleBound } from './bounds/cycle-bound';
import { type Distances, distancesFit, measureDistances } from './bounds/distances';
import { countingBound, MOST_GEMS_IN_TABLE, tourBound } from './bounds/gem-bounds';
import { lockBound } from './bounds/lock-bound';
import { type Relaxed, solveWithoutEnemies } from './bounds/without-enemies';
import { dodger } from './dodging';
import { followingOrder, nearestFirstOrder } from './gem-orders';
import { type Goal, Progress } from './progress';
import { type Estimator, States } from './states/states';
import { FAR } from './states/tiles';

/** Of the budget, for the map without its enemies. */
const RELAXED_SHARE = 0.6;
/** Each bound costs more to prepare than the one before, so the search first tries for so long without it. */
const WORK_BEFORE = { lockBound: 0.3 * WORK_PER_MS, cycleBound: 60 * WORK_PER_MS };
const FIRST_TURN = 4 * WORK_PER_MS;
const WIDEST_BEAM = 1 << 20;

export interface BonusSearch extends Limits, Goal {
  readonly from?: Situation;
}

interface Task {
  readonly level: Level;
  readonly from: Situation;
  readonly budget: Budget;
  readonly progress: Progress;
}

/** Plays a route on a copy, as far as it goes. Gives the tiles of the gems that it takes, in order. */
function follow(level: Level, from: Situation, route: string): { won: string | undefined; gems: number[] } {
  const situation = { ...from, things: from.things.slice() };
  const gems: number[] = [];
  let moves = 0;
  for (let left = from.gemsLeft; moves < route.length && playTurn(level, situation, moveOf(route[moves]!)); moves++) {
    if (situation.gemsLeft < left) gems.push(situation.tile);
    left = situation.gemsLeft;
  }
  return { won: situation.fate === 'won' ? route.slice(0, moves) : undefined, gems };
}

function highestOf(one: Estimator, other: Estimator | null): Estimator {
  if (!other) return one;
  return (states) => {
    const [first, second] = [one(states), other(states)];
    return (layout, depth) => Math.max(first(layout, depth), second(layout, depth));
  };
}

function startProof({ level, from, budget, progress }: Task, bound: Estimator): (work: number) => boolean {
  const proof = new BestFirst(new States(level, from, budget), bound, budget);
  return (work) => {
    proof.advance(work, progress.moves);
    progress.offer(proof.route, proof.bound);
    return !proof.isFull;
  };
}

function runBeam({ level, from, budget, progress }: Task, estimator: Estimator, width: number): void {
  if (progress.isDone || budget.isSpent) return;
  progress.offer(
    beamSearch(new States(level, from, budget), { width, estimator, shorterThan: progress.moves }, budget),
  );
}

/** With few gems the bounds are strong: A* does most of the work, and beams find a route in case it does not finish. */
function searchFewGems(task: Task, distances: Distances, tour: Estimator): void {
  const { level, from, budget, progress } = task;
  startProof(task, tour)(WORK_BEFORE.lockBound);
  if (progress.isDone) return;
  let bound = highestOf(tour, lockBound(level, from, distances, budget));
  let prove = startProof(task, bound);
  let hasCycles = false;
  for (let width = 4, work = FIRST_TURN; !progress.isDone && !budget.isSpent; width *= 3) {
    if (work > WORK_BEFORE.cycleBound && !hasCycles) {
      const cycles = cycleBound(level, from, distances, budget);
      if (cycles) prove = startProof(task, (bound = highestOf(bound, cycles)));
      hasCycles = true;
    }
    if (!prove(work) && width > WIDEST_BEAM) return;
    const before = budget.spent;
    runBeam(task, bound, width);
    work = Math.max(2 * work, 8 * (budget.spent - before));
  }
}

/** With many gems A* seldom finishes, so most of the work goes to routes: beams that follow promising orders. */
function searchManyGems(task: Task, distances: Distances, relaxed: Relaxed | null): void {
  const { level, from, budget, progress } = task;
  const placeOf = new Map(distances.gems.map((tile, place) => [tile, place]));
  const unopposed = { ...from, enemies: new Int32Array(0) };
  const orderOf = (route: string): number[] => follow(level, unopposed, route).gems.map((tile) => placeOf.get(tile)!);
  const guides = (relaxed?.solutions ?? []).map(({ ordinary, route }) => ({
    route,
    dodge: from.enemies.length > 0 ? dodger(level, from, ordinary, route, budget) : null,
  }));
  const nearestFirst = nearestFirstOrder(distances, from.tile, budget);
  let prove: ReturnType<typeof startProof> | undefined;
  for (let width = 4, work = FIRST_TURN; !progress.isDone && !budget.isSpent && width <= WIDEST_BEAM; width *= 2) {
    const before = budget.spent;
    const useful = guides.filter(({ route }) => route.length < progress.moves);
    for (const guide of useful) {
      if (progress.isDone) return;
      guide.route = guide.dodge?.(work / useful.length) ?? guide.route;
      progress.offer(follow(level, from, guide.route).won);
      runBeam(task, followingOrder(distances, orderOf(guide.route), budget), width);
    }
    if (useful.length === 0 || progress.route === undefined)
      runBeam(task, followingOrder(distances, nearestFirst, budget), width);
    if (progress.route !== undefined) runBeam(task, followingOrder(distances, orderOf(progress.route), budget), width);
    if (progress.isDone) return;
    work = Math.max(work, (budget.spent - before) * 0.6);
    prove ??= startProof(
      task,
      highestOf(
        highestOf(countingBound(distances, budget), lockBound(level, from, distances, budget)),
        cycleBound(level, from, distances, budget),
      ),
    );
    prove(work / 4);
  }
}

function search(task: Task, anyRoute: boolean): void {
  const { level, from, budget, progress } = task;
  const hasFewGems = from.gemsLeft <= MOST_GEMS_IN_TABLE;
  const fits = distancesFit(level, from);
  const share = anyRoute ? 0 : level.enemies.length > 0 && fits ? RELAXED_SHARE : 1;
  const relaxed = hasFewGems && fits ? null : budget.withShare(share, (part) => solveWithoutEnemies(level, from, part));
  for (const { route } of relaxed?.solutions ?? []) progress.offer(follow(level, from, route).won);
  progress.offer(undefined, relaxed?.lowerBound);

  const distances = fits && !progress.isDone && measureDistances(level, from, budget);
  if (!distances) return;
  const tour = hasFewGems && tourBound(distances, budget);
  if (tour) searchFewGems(task, distances, tour);
  else if (!hasFewGems) searchManyGems(task, distances, relaxed);
}

/** The shortest winning route that can be found within the budget, or proof that there is none, or neither. */
export function solveBonus(level: Level, { from = startSituation(level), ...options }: BonusSearch = {}): SearchResult {
  const progress = new Progress(options);
  if (from.fate !== 'playing') progress.offer(from.fate === 'won' ? '' : undefined, FAR);
  else Budget.within(options, (budget) => search({ level, from, budget, progress }, options.anyRoute ?? false));
  return progress.result();
}
