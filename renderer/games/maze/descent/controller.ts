import { createStore } from 'zustand';
import { clamp } from '../../../../games/core/numbers';
import { type Answer, answersOf } from './answers';
import { type Direction, directionInput, neighbour, turn } from '../../../../games/core/direction';
import { canDig, hasArrived } from '../../../../games/maze/descent/rules/grid';
import {
  answerInput,
  type DescentLevel,
  type DescentState,
  LURE,
  SHUTTER,
  SWING,
} from '../../../../games/maze/descent/rules/state';
import { type Action, actionDirection } from '../../../platform/input/actions';
import { Tutorial } from '../../../play/tutorial/tutorial';
import { TUTORIAL_STEPS } from './tutorial';
import type { Controller } from '../../../play/mode/controls';

/** How long a turn, a swing or a lure is buffered if it was pressed before it is possible. */
const BUFFER_TICKS = 44;

interface Press {
  readonly direction: Direction;
  readonly tick: number;
}

/** Each press makes one step, and a held key goes on from there. Of two held keys, the newer wins where it can. */
export class DescentController implements Controller<DescentLevel, DescentState> {
  readonly tutorial: Tutorial<DescentState>;
  /** What a camp or the ending asks, and the highlighted answer. */
  readonly question = createStore<{ answers: readonly Answer[]; place: number }>(() => ({ answers: [], place: 0 }));
  private answered = 0;
  private luredAt = -Infinity;
  private waiting: Press[] = [];
  /** The newest is last. */
  private held: Direction[] = [];
  private shutter = 0;
  private swungAt = -Infinity;
  private tick = 0;
  private wasWalking = false;

  constructor(private readonly runner: { readonly state: DescentState }) {
    this.tutorial = new Tutorial(TUTORIAL_STEPS, runner);
  }

  point(place: number): void {
    this.question.setState(({ answers }) => ({ place: clamp(place, 0, answers.length - 1) }));
  }

  answer(place: number): void {
    if (this.question.getState().answers[place]?.isOpen) this.answered = answerInput(place);
  }

  press(action: Action): void {
    const { answers, place } = this.question.getState();
    if (answers.length > 0) {
      // In half a window the cards are stacked.
      if (action === 'left' || action === 'up') this.point(place - 1);
      if (action === 'right' || action === 'down') this.point(place + 1);
      // Run is a pad's A.
      if (action === 'wait' || action === 'run') this.answer(place);
      return;
    }
    const direction = actionDirection(action);
    if (direction !== undefined) {
      this.waiting.push({ direction, tick: this.tick });
      this.held.push(direction);
    }
    if (action === 'run') this.shutter = SHUTTER;
    if (action === 'wait') this.swungAt = this.tick;
    if (action === 'undo') this.luredAt = this.tick;
  }

  release(action: Action): void {
    if (action === 'run') this.shutter = 0;
    this.held = this.held.filter((direction) => direction !== actionDirection(action));
  }

  releaseAll(): void {
    this.waiting = [];
    this.held = [];
    this.shutter = 0;
    this.swungAt = this.luredAt = -Infinity;
  }

  afterFrame(): void {
    this.tutorial.update();
    const answers = answersOf(this.runner.state);
    if (answers.length !== this.question.getState().answers.length) this.question.setState({ answers, place: 0 });
  }

  next(_level: DescentLevel, state: DescentState): number {
    this.tick++;
    if (state.phase !== 'exploring') {
      const { answered } = this;
      this.waiting = [];
      this.answered = 0;
      return answered;
    }
    if (!hasArrived(state.player)) return this.shutter;
    const buttons = this.shutter | (this.tick - this.luredAt <= BUFFER_TICKS ? LURE : 0);
    this.luredAt = -Infinity;
    const swing = this.swing(state);
    if (swing !== 0) return swing | buttons;
    const direction = this.heading(state);
    return (direction === undefined ? 0 : directionInput(direction)) | buttons;
  }

  private swing({ floor, player }: DescentState): number {
    const aim = this.held.at(-1) ?? this.waiting.at(-1)?.direction ?? player.facing;
    if (this.tick - this.swungAt > BUFFER_TICKS || !canDig(floor, player.tile, aim)) return 0;
    this.swungAt = -Infinity;
    this.waiting = [];
    return directionInput(aim) | SWING;
  }

  private heading({ floor, player }: DescentState): Direction | undefined {
    const isOpen = (direction: Direction, from = player.tile): boolean =>
      floor.open[neighbour(from, direction, floor.width)] === 1;
    const { wasWalking } = this;
    const isStale = ({ direction, tick }: Press): boolean => !isOpen(direction) && this.tick - tick > BUFFER_TICKS;
    while (this.waiting[0] && isStale(this.waiting[0])) this.waiting.shift();
    const pressed = this.waiting[0]?.direction;
    const newest = this.held.at(-1);
    const held = this.held.findLast((direction) => isOpen(direction) && direction !== turn(newest!, 2));
    this.wasWalking = held !== undefined;
    if (pressed === undefined) return held ?? newest;
    if (isOpen(pressed)) return this.waiting.shift()!.direction;
    // The player turned a tile before the corner.
    const ahead = neighbour(player.tile, player.facing, floor.width);
    if (wasWalking && isOpen(player.facing) && isOpen(pressed, ahead)) return player.facing;
    return held ?? this.waiting.shift()!.direction;
  }
}
