import { type Direction, DOWN, LEFT, neighbour, RIGHT, STEP_X, STEP_Y, UP } from '../../../core/direction';
import { clamp, lerp } from '../../../core/numbers';
import { type State } from '../rules/rules';
import { type Level, throughPortal } from '../rules/level';
import { STAY } from '../rules/turn';

/** How far the hero leans into a wall, in tiles. */
const BUMP_REACH = 0.14;
/** Coming out of a portal takes as long as walking this many tiles. */
const EMERGING = 0.7;
/** The hero takes what lies this near, in tiles. */
const REACH = 0.5;

/** Undefined unless the tiles differ. They must share a row or a column. */
export function directionBetween(from: number, to: number, width: number): Direction | undefined {
  if (from === to) return undefined;
  if (Math.abs(to - from) < width) return to > from ? RIGHT : LEFT;
  return to > from ? DOWN : UP;
}

/** Where a hero is between two ticks, in tiles. An undo plays its move backwards. */
export class Pose {
  x = 0;
  y = 0;
  /** What the camera follows: it glides where a portal makes the hero jump. */
  focusX = 0;
  focusY = 0;
  /** A bump moves the hero by this much, but not the camera. */
  leanX = 0;
  leanY = 0;
  /** Below 1 in a portal. */
  size = 1;
  /** The share of the motion that is over. */
  done = 1;
  /** The tiles between the start of the move and the hero, and those up to its end. */
  covered = 0;
  ahead = 0;
  /** Whether the hero's feet move, which they do not in a wait or a slide. */
  walks = false;
  /** Left or right, whichever the hero faced last. */
  side: Direction = RIGHT;

  get hasArrived(): boolean {
    return this.ahead <= REACH;
  }

  follow(state: State, level: Level, fraction: number): this {
    const done = (this.done = state.wait === 0 ? 1 : 1 - (state.wait - fraction) / state.duration);
    if (state.facing === LEFT || state.facing === RIGHT) this.side = state.facing;
    this.size = 1;
    this.covered = this.ahead = 0;
    this.walks = state.wait > 0;
    this.followTurn(state, level);
    const lean = state.motion === 'bump' ? 4 * done * (1 - done) * BUMP_REACH : 0;
    this.leanX = STEP_X[state.facing] * lean;
    this.leanY = STEP_Y[state.facing] * lean;
    return this;
  }

  private glide(from: number, to: number, share: number, width: number): void {
    this.x = this.focusX = lerp(from % width, to % width, share);
    this.y = this.focusY = lerp(Math.floor(from / width), Math.floor(to / width), share);
  }

  private followTurn({ shown, motion, tile }: State, level: Level): void {
    const { width } = level;
    if (!shown || shown.move === STAY) {
      this.walks &&= !shown;
      return this.glide(tile, tile, 1, width);
    }
    const { from, entered, move } = shown;
    const to = throughPortal(level, entered);
    const length = (entered - from) / neighbour(0, move, width);
    const along = (motion === 'undo' ? 1 - this.done : this.done) * (to === entered ? length : length + EMERGING);
    this.covered = Math.min(along, length);
    this.ahead = length - this.covered;
    this.walks &&= length === 1;
    if (to === entered || along <= length) {
      this.glide(from, entered, along / length, width);
    } else {
      this.glide(entered, to, (along - length) / EMERGING, width);
      this.x = to % width;
      this.y = Math.floor(to / width);
    }
    if (to !== entered) this.size = clamp(Math.abs(along - length) / EMERGING + 0.2, 0, 1);
  }
}
