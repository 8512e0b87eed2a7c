import { GROUND } from '../../../../shared/pieces';
import { type Level, throughPortal } from '../../../rules/level';
import { FAR, stridesOf } from '../states/tiles';

/** What a tile does to a hero who comes along, in a map that is made easier than the real one. */
export const PASSAGE = {
  open: 0,
  /** A box may be there, so a slide may stop before it or go on. */
  mayStop: 1,
  /** A move can end here, as a goal of the flood, but none passes or begins here. */
  goal: 2,
  /** The same, where a box or a shut exit may also stop a slide. */
  goalOrStop: 3,
  /** A goal that stops every slide, and is entered only from the next tile. */
  gate: 4,
  wall: 5,
} as const;

export const WORK_PER_FLOODED_TILE = 40;

/** Floods backward over a level, by the hero's moves. */
export class Flood {
  private readonly strides: number[];

  constructor(private readonly level: Level) {
    this.strides = stridesOf(level);
  }

  /** Calls `visit` with each tile from which one move may end on `tile`. */
  origins(passages: Uint8Array, tile: number, visit: (origin: number) => void): void {
    const { ground } = this.level;
    const entered = throughPortal(this.level, tile);
    for (let direction = 0; direction < 4; direction++) {
      const stride = this.strides[direction]!;
      if (ground[entered] === GROUND.ice) {
        const beyond = passages[entered + stride];
        if (beyond === PASSAGE.open || beyond === PASSAGE.goal) continue;
      }
      for (let origin = entered - stride; passages[origin]! <= PASSAGE.mayStop; origin -= stride) {
        visit(origin);
        if (ground[origin] !== GROUND.ice || passages[entered] === PASSAGE.gate) break;
      }
    }
  }

  /** For each tile, the least sum of the moves to a goal and what that goal costs. */
  movesTo(passages: Uint8Array, goals: readonly number[], costs?: readonly number[]): Int32Array {
    const moves = new Int32Array(passages.length).fill(FAR);
    const queue = [...goals];
    goals.forEach((goal, index) => (moves[goal] = costs?.[index] ?? 0));
    let further = 0;
    const visit = (origin: number): void => {
      if (moves[origin]! <= further) return;
      moves[origin] = further;
      queue.push(origin);
    };
    for (let head = 0; head < queue.length; head++) {
      further = moves[queue[head]!]! + 1;
      this.origins(passages, queue[head]!, visit);
    }
    return moves;
  }
}
