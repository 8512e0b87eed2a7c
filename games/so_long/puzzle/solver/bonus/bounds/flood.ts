import { GROUND } from '../../../../shared/pieces';
import { type Level, throughPortal } from '../../../rules/level';
import type { Budget } from '../../search/budget';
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

const WORK = { flood: 1500, tile: 2, floodedTile: 55, slidTile: 6 };

/** Floods backward over a level, by the hero's moves. */
export class Flood {
  /** What `findOrigins` has found. */
  readonly origins: Int32Array;
  private readonly strides: number[];
  private readonly queue: number[] = [];

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
  ) {
    this.strides = stridesOf(level);
    this.origins = new Int32Array(2 * (level.width + level.height));
  }

  /** Lists the tiles from which one move may end on `tile`, and returns how many there are. */
  findOrigins(passages: Uint8Array, tile: number): number {
    const { origins, strides } = this;
    const { ground } = this.level;
    const entered = throughPortal(this.level, tile);
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const stride = strides[direction]!;
      if (ground[entered] === GROUND.ice) {
        const beyond = passages[entered + stride];
        if (beyond === PASSAGE.open || beyond === PASSAGE.goal) continue;
      }
      for (let origin = entered - stride; passages[origin]! <= PASSAGE.mayStop; origin -= stride) {
        origins[count++] = origin;
        if (ground[origin] !== GROUND.ice || passages[entered] === PASSAGE.gate) break;
      }
    }
    this.budget.spend(WORK.floodedTile + WORK.slidTile * count);
    return count;
  }

  /** For each tile, the least sum of the moves to a goal and what that goal costs. All 0 if the budget runs out first. */
  movesTo(passages: Uint8Array, goals: readonly number[], costs?: readonly number[]): Int32Array {
    const { origins, queue, budget } = this;
    const moves = new Int32Array(passages.length).fill(FAR);
    let queued = 0;
    budget.spend(WORK.flood + WORK.tile * passages.length);
    goals.forEach((goal, index) => (moves[(queue[queued++] = goal)] = costs?.[index] ?? 0));
    for (let head = 0; head < queued; head++) {
      if ((head & 1023) === 1023 && budget.isSpent) return moves.fill(0);
      const further = moves[queue[head]!]! + 1;
      for (let index = this.findOrigins(passages, queue[head]!) - 1; index >= 0; index--) {
        if (moves[origins[index]!]! > further) moves[(queue[queued++] = origins[index]!)] = further;
      }
    }
    return moves;
  }
}
