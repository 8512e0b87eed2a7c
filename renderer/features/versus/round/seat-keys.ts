import { ACTION } from '../../../../games/core/arena/round';
import { directionInput } from '../../../../games/core/direction';
import { type Action, actionDirection } from '../../../platform/input/actions';
import type { Controller } from '../../../play/mode/controls';

/** One person's keys in an arena. The direction that was pressed last counts, and every other key is the action. */
export class SeatKeys implements Controller {
  private held: number[] = [];
  /** Each press counts for one tick, even if it was let go before that came. */
  private pressed: number[] = [];

  press(action: Action): void {
    const input = inputOf(action);
    this.release(action);
    if (input !== ACTION) this.held.push(input);
    this.pressed.push(input);
  }

  release(action: Action): void {
    this.held = this.held.filter((input) => input !== inputOf(action));
  }

  releaseAll(): void {
    [this.held, this.pressed] = [[], []];
  }

  next(): number {
    return this.pressed.shift() ?? this.held.at(-1) ?? 0;
  }
}

function inputOf(action: Action): number {
  const direction = actionDirection(action);
  return direction === undefined ? ACTION : directionInput(direction);
}
