import { cycleBound } from './bounds/cycle-bound';
import type { Distances } from './bounds/distances';
import { countingBound } from './bounds/gem-bounds';
import { highestOf } from './bounds/highest';
import { lockBound } from './bounds/lock-bound';
import type { Relaxed } from './bounds/without-enemies';
import { dodger } from './dodging';
import { followingOrder, nearestFirstOrder, orderAlong } from './gem-orders';
import { FIRST_TURN, type Task } from './task';

/** As shares of a round's work: the next round's for dodging, and this one's for the proof. */
const SHARE = { dodging: 0.6, proof: 0.15 };

/** With many gems A* seldom finishes, so most of the work goes to routes: beams that follow promising orders. */
export function searchManyGems(task: Task, distances: Distances, relaxed: Relaxed | null): void {
  const { level, from, budget, progress } = task;
  const guides = (relaxed?.solutions ?? []).map(({ ordinary, route }) => ({
    route,
    dodge: from.enemies.length > 0 ? dodger(level, from, ordinary, route, budget) : null,
  }));
  const nearestFirst = followingOrder(distances, nearestFirstOrder(distances, from.tile, budget), budget);
  const following = (route: string): ReturnType<typeof followingOrder> =>
    followingOrder(distances, orderAlong(level, from, distances, route), budget);
  let prove: ((work: number) => void) | undefined;
  let dodging = FIRST_TURN / 2;
  for (const width of task.beamWidths(2)) {
    const before = budget.spent;
    const useful = guides.filter(({ route }) => route.length < progress.moves);
    for (const guide of useful) {
      if (task.isOver) return;
      guide.route = guide.dodge?.(dodging / useful.length) ?? guide.route;
      task.tryRoute(guide.route);
      task.runBeam(following(guide.route), width);
    }
    if (useful.length === 0 || progress.route === undefined) task.runBeam(nearestFirst, width);
    if (progress.route !== undefined) task.runBeam(following(progress.route), width);
    if (task.isOver) return;
    const round = Math.max(FIRST_TURN, budget.spent - before);
    dodging = SHARE.dodging * round;
    prove ??= task.startProof(
      highestOf(
        countingBound(distances, budget),
        lockBound(level, from, distances, budget),
        cycleBound(level, from, distances, budget),
      ),
    );
    prove(SHARE.proof * round);
  }
  prove?.(Infinity);
}
