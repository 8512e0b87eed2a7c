import { type Direction, directionInput, neighbour, turn } from '../../../../games/core/direction';
import { canGo } from '../../../../games/maze/escape/rules/maze';
import { canStep } from '../../../../games/maze/escape/rules/movement';
import {
  type MazeLevel,
  type MazeState,
  RETURN_TO_START,
  RUN,
  TOGGLE_PATH,
} from '../../../../games/maze/escape/rules/state';
import { type Action, actionDirection } from '../../../platform/input/actions';
import type { Controller } from '../../../play/mode/controls';
import { Tutorial } from '../../../play/tutorial/tutorial';
import { TUTORIAL_STEPS } from './tutorial';

/** A key repeats once it has been down for a sixth of a second, which is longer than a tap. */
const REPEAT_TICKS = 20;
/** How long a turn that was pressed too early waits for its opening. */
const BUFFER_TICKS = 36;

interface Press {
  readonly direction: Direction;
  readonly tick: number;
  readonly run: boolean;
}

/** Each press makes one step, in order, and a held key goes on from there. */
export class MazeController implements Controller<MazeLevel, MazeState> {
  readonly tutorial = new Tutorial(TUTORIAL_STEPS);
  private waiting: Press[] = [];
  /** The newest is last. */
  private held: Press[] = [];
  private runHeld = false;
  private commands = 0;
  private tick = 0;
  /** Whether the last step came from a held key. */
  private cruising = false;

  constructor(private readonly toggleOverview: () => void) {}

  press(action: Action): void {
    const direction = actionDirection(action);
    if (direction !== undefined) {
      const press = { direction, tick: this.tick, run: this.runHeld };
      this.waiting.push(press);
      this.held.push(press);
    } else if (action === 'run') {
      this.runHeld = true;
    } else if (action === 'hint') {
      this.commands ^= TOGGLE_PATH;
    } else if (action === 'overview') {
      this.toggleOverview();
    } else if (action === 'restart') {
      this.commands |= RETURN_TO_START;
      this.waiting = [];
    }
  }

  release(action: Action): void {
    if (action === 'run') this.runHeld = false;
    this.held = this.held.filter(({ direction }) => direction !== actionDirection(action));
  }

  releaseAll(): void {
    this.waiting = [];
    this.held = [];
    this.runHeld = this.cruising = false;
  }

  next(level: MazeLevel, state: MazeState): number {
    const { commands } = this;
    this.commands = 0;
    this.tick++;
    if (commands & RETURN_TO_START || !canStep(state)) return commands;
    return commands | (state.running ? this.steerRun(state) : this.steerWalk(level, state));
  }

  /** Turning back breaks off a run. Any other press is kept for the junction, if that comes soon. */
  private steerRun(state: MazeState): number {
    while (this.waiting[0] && !this.isFresh(this.waiting[0])) this.waiting.shift();
    return this.waiting[0]?.direction === turn(state.facing, 2) ? this.takePress() : 0;
  }

  private steerWalk(level: MazeLevel, state: MazeState): number {
    const press = this.waiting[0];
    const wasCruising = this.cruising && state.stride === state.pace;
    this.cruising = false;
    if (press && (canGo(level, state.tile, press.direction) || !this.isFresh(press) || this.waiting.length > 1)) {
      return this.takePress();
    }

    const repeated = this.repeatedDirection(level, state);
    if (repeated !== null) {
      this.cruising = true;
      return this.go(repeated, this.runHeld);
    }
    if (!press) return 0;

    // The player let go of one key for the next, a tile before the corner.
    const ahead = neighbour(state.tile, state.facing, level.width);
    const cornerIsNext = canGo(level, state.tile, state.facing) && canGo(level, ahead, press.direction);
    return wasCruising && cornerIsNext ? this.go(state.facing, false) : this.takePress();
  }

  /** The newest held key that repeats and leads somewhere. A key yields to its opposite, if that is newer. */
  private repeatedDirection(level: MazeLevel, state: MazeState): Direction | null {
    let overruled = 0;
    for (let index = this.held.length - 1; index >= 0; index--) {
      const { direction, tick } = this.held[index]!;
      const repeats = this.tick - tick >= REPEAT_TICKS && !(overruled & (1 << direction));
      if (repeats && canGo(level, state.tile, direction)) return direction;
      overruled |= 1 << turn(direction, 2);
    }
    return null;
  }

  private isFresh(press: Press): boolean {
    return this.tick - press.tick <= BUFFER_TICKS;
  }

  private takePress(): number {
    const { direction, run } = this.waiting.shift()!;
    return this.go(direction, run);
  }

  private go(direction: Direction, run: boolean): number {
    this.tutorial.complete(run ? 'run' : 'walk');
    // Running forgets the held keys, or the player would walk on past the junction.
    if (run) this.held = this.held.filter((press) => this.waiting.includes(press));
    return directionInput(direction) | (run ? RUN : 0);
  }
}
