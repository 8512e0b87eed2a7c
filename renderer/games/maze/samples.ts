import { type Direction, directionInput, neighbour } from '../../../games/core/direction';
import { TOGGLE_PATH } from '../../../games/maze/rules/inputs';
import { ON_TRAIL, STOOD_ON } from '../../../games/maze/rules/marks';
import { WALK_TICKS } from '../../../games/maze/rules/movement';
import { mazeRules, mazeSetup } from '../../../games/maze/rules/rules';
import { SEARCH_ORDER } from '../../../games/maze/rules/search';
import type { MazeSettings } from '../../../games/maze/rules/settings';
import type { MazeLevel, MazeState } from '../../../games/maze/rules/state';

/** A moment of play, to illustrate a menu or a page. */
export interface Sample {
  readonly level: MazeLevel;
  readonly state: MazeState;
}

export function sampleLevel(settings: Partial<MazeSettings>, key = 'sample'): MazeLevel {
  return mazeRules.load(mazeSetup({ width: 17, height: 11, algorithm: 'wilson', fog: false, ...settings }, key, true));
}

/** Explores a level for some steps, backing out of its dead ends as a player would. */
export function sampleWalk(level: MazeLevel, steps: number, showPath = false): Sample {
  const state = mazeRules.start(level);
  while (state.steps < steps && !state.escaped) {
    const leadingTo = (mark: number, has: boolean): Direction | undefined =>
      SEARCH_ORDER.find((way) => {
        const next = neighbour(state.tile, way, level.width);
        return level.open[next] && ((state.marks[next]! & mark) !== 0) === has;
      });
    const way = leadingTo(STOOD_ON, false) ?? leadingTo(ON_TRAIL, true)!;
    mazeRules.step(level, state, directionInput(way), []);
  }
  for (let tick = 0; tick < WALK_TICKS; tick++) mazeRules.step(level, state, 0, []);
  if (showPath) mazeRules.step(level, state, TOGGLE_PATH, []);
  return { level, state };
}
