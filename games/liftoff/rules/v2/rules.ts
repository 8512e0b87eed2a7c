import { inputDirection, RIGHT } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { liftoffV1 } from '../v1/rules';

export interface Presses {
  /** The direction of each. */
  readonly made: number[];
}

export const PRESSES = 4;

/** Right pays ten points and any other direction one. The most points win. */
export const liftoffV2: Rules<null, Presses, never> = {
  game: 'liftoff',
  version: 2,
  load: (setup) => liftoffV1.load(setup),
  board: (setup) => liftoffV1.board(setup),
  start: () => ({ made: [] }),
  step(_level, { made }, input) {
    const direction = inputDirection(input);
    if (direction !== null) made.push(direction);
  },
  isOver: ({ made }) => made.length === PRESSES,
  standing(_level, { made }) {
    const score = made.reduce((sum, direction) => sum + (direction === RIGHT ? 10 : 1), 0);
    return { score, rank: made.length === PRESSES ? [-score, 0] : null, stats: {} };
  },
};
