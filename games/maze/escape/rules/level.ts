import { generateMaze } from './maze';
import type { MazeLevel } from './state';
import { distancesTo, downhill } from './distances';
import type { FloorPlan } from './floor-plan';
import { openLoops } from './loops';
import { generateMicromouse } from './micromouse';
import type { Design } from './design';

/** Its `exit` is the nearest goal, and its `path` a shortest way there: empty where no goal can be reached. */
export interface LoopedLevel extends MazeLevel {
  readonly goals: readonly number[];
  /** From each tile to the nearest goal. */
  readonly distances: Int32Array;
}

export function levelFromPlan(plan: FloorPlan & { readonly carving?: readonly number[] }, fog: boolean): LoopedLevel {
  const distances = distancesTo(plan, plan.goals);
  const path = downhill(distances, plan.width, plan.start);
  const carving = plan.carving ?? [...plan.open.keys()].filter((tile) => plan.open[tile]);
  return { ...plan, carving, fog, distances, path, exit: path.at(-1) ?? plan.goals[0]! };
}

export function generateLevel({ algorithm, loops, width, height }: Design, key: string, fog: boolean): LoopedLevel {
  if (algorithm === 'micromouse') return levelFromPlan(generateMicromouse(key), fog);
  const maze = openLoops(generateMaze({ width, height, algorithm }, key), loops, key);
  return levelFromPlan({ ...maze, goals: [maze.exit] }, fog);
}

/** A score needs a way to walk: a goal within reach that is not the start. */
export function isPlayable({ path }: MazeLevel): boolean {
  return path.length > 1;
}
