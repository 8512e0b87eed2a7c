import { inputDirection } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { cleanKey } from '../../../core/key';
import { Problem } from '../../../core/problem';

export interface Count {
  left: number;
}

/** Each press of a direction takes one off. The least time wins. */
export const liftoffV1: Rules<null, Count, never> = {
  game: 'liftoff',
  version: 1,
  load({ key }) {
    if (cleanKey(key) !== key) throw new Problem('invalid-setup');
    return null;
  },
  board: ({ key, keyChosen }) => ({ settings: {}, key: keyChosen ? key : null }),
  start: () => ({ left: 3 }),
  step(_level, state, input) {
    if (inputDirection(input) !== null) state.left--;
  },
  isOver: ({ left }) => left === 0,
  standing: (_level, { left }, ticks) => ({ score: ticks, rank: left === 0 ? [ticks, 0] : null, stats: {} }),
};
