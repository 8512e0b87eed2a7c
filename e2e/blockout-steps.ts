import type { Recording } from '../games/core/run';
import { Timeline } from '../games/core/timeline';
import { rulesFor } from '../games/core/registry';

/** The tick at which a wall falls in a run of Blockout. */
export function fallOfWall({ setup, inputs }: Recording, wall: number) {
  const { playthrough } = new Timeline(rulesFor(setup), setup, inputs);
  while (playthrough.outcome().stats.walls < wall) {
    if (playthrough.tick >= playthrough.lastTick) throw new Error(`The run ends before wall ${wall} falls`);
    playthrough.step();
  }
  return playthrough.tick;
}
