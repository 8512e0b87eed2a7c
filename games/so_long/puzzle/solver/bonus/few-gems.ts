import { WORK_PER_MS } from '../search/budget';
import { cycleBound } from './bounds/cycle-bound';
import type { Distances } from './bounds/distances';
import { tourBound } from './bounds/gem-bounds';
import { highestOf } from './bounds/highest';
import { lockBound } from './bounds/lock-bound';
import { FIRST_TURN, type Task } from './task';

/** That bound takes long to prepare, so the search first tries without it. */
const TURN_BEFORE_CYCLE_BOUND = 60 * WORK_PER_MS;
const PROOF_PER_BEAM = 8;

/** With few gems the bounds are strong: A* does most of the work, and beams find a route in case it does not finish. */
export function searchFewGems(task: Task, distances: Distances): void {
  const { level, from, budget } = task;
  const tour = tourBound(distances, budget);
  if (!tour) return;
  let bound = highestOf(tour, lockBound(level, from, distances, budget));
  let prove = task.startProof(bound);
  let [work, hasTriedCycles] = [FIRST_TURN, false];
  for (const width of task.beamWidths(3)) {
    if (work > TURN_BEFORE_CYCLE_BOUND && !hasTriedCycles) {
      const cycles = cycleBound(level, from, distances, budget);
      if (cycles) prove = task.startProof((bound = highestOf(bound, cycles)));
      hasTriedCycles = true;
    }
    prove(work);
    const before = budget.spent;
    task.runBeam(bound, width);
    work = Math.max(2 * work, PROOF_PER_BEAM * (budget.spent - before));
  }
  prove(Infinity);
}
