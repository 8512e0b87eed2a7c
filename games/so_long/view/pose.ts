import { STEP_X, STEP_Y } from '../../core/direction';
import { lerp } from '../../core/numbers';
import { MOTION_TICKS, type State } from '../rules/v1/rules';

/** How far the hero leans into a wall, in tiles. */
const BUMP_REACH = 0.14;

/** Where a hero is between two ticks, in tiles. */
export class Pose {
  x = 0;
  y = 0;
  /** A bump moves the hero by this much, but not the camera. */
  leanX = 0;
  leanY = 0;

  follow(state: State, width: number, fraction: number): this {
    const done = state.wait === 0 ? 1 : 1 - (state.wait - fraction) / MOTION_TICKS[state.motion];
    this.x = lerp(state.from % width, state.tile % width, done);
    this.y = lerp(Math.floor(state.from / width), Math.floor(state.tile / width), done);
    const lean = state.motion === 'bump' ? 4 * done * (1 - done) * BUMP_REACH : 0;
    this.leanX = STEP_X[state.facing] * lean;
    this.leanY = STEP_Y[state.facing] * lean;
    return this;
  }
}
