import { inputDirection, RIGHT } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { keyedBoard, type KeyedLevel, loadKeyedLevel } from '../../../core/keyed-level';
import { REVISIONS } from './revisions';

export const PRESSES = 4;

/** Right pays ten points and any other direction one. The most points win. */
export const pointsRules: Rules<KeyedLevel, { left: number; score: number }, never> = {
  load: (setup) => loadKeyedLevel(REVISIONS, setup),
  board: keyedBoard,
  start: () => ({ left: PRESSES, score: 0 }),
  step(_level, state, input) {
    const direction = inputDirection(input);
    if (direction === null) return;
    state.left--;
    state.score += direction === RIGHT ? 10 : 1;
  },
  isOver: ({ left }) => left === 0,
  standing: (_level, { left, score }) => ({ score, rank: left === 0 ? [-score, 0] : null, stats: {} }),
};
