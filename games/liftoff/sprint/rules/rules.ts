import { inputDirection } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { keyedBoard, type KeyedLevel, loadKeyedLevel } from '../../../core/keyed-level';
import { REVISIONS, type SprintRevision } from './revisions';

/** Each press of a direction takes one off. The least time wins. */
export const sprintRules: Rules<KeyedLevel<SprintRevision>, { left: number }, never> = {
  load: (setup) => loadKeyedLevel(REVISIONS, setup),
  board: keyedBoard,
  start: ({ revision }) => ({ left: revision.presses }),
  step(_level, state, input) {
    if (inputDirection(input) !== null) state.left--;
  },
  isOver: ({ left }) => left === 0,
  standing: (_level, { left }, ticks) => ({ score: ticks, rank: left === 0 ? [ticks, 0] : null, stats: {} }),
};
