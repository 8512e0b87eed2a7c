import { DIRECTIONS, neighbour } from '../../../../core/direction';
import { type Level, throughPortal } from '../../rules/level';
import { GROUND, THING } from '../../../shared/pieces';
import type { Situation } from '../../rules/turn';

/** Larger than any route that a search can hold, and small enough to be summed. */
export const FAR = 1 << 20;
/** For all the gems' tables together. */
const MOST_TABLE_CELLS = 1 << 25;

/**
 * The fewest moves between tiles if all goes well: no enemy, every gate open once there is a key, every trap filled and
 * every slide stopped at will once there is a box. No real walk is shorter.
 */
export class Distances {
  readonly toExit: Int32Array;
  private readonly toGems: (Int32Array | undefined)[] = [];
  private readonly blocked: Uint8Array;
  private readonly hasBoxes: boolean;

  constructor(
    private readonly level: Level,
    private readonly from: Situation,
  ) {
    const { things } = from;
    const hasKeys = from.keys > 0 || things.includes(THING.key);
    this.hasBoxes = things.includes(THING.box);
    this.blocked = level.walls.map((wall, tile) =>
      Number(
        wall === 1 || (things[tile] === THING.trap && !this.hasBoxes) || (things[tile] === THING.gate && !hasKeys),
      ),
    );
    this.toExit = this.stepsTo(level.exits);
  }

  static fit({ walls, gems }: Level): boolean {
    return walls.length * gems.length <= MOST_TABLE_CELLS;
  }

  toGem(gem: number): Int32Array {
    return (this.toGems[gem] ??= this.stepsTo([this.level.gems[gem]!]));
  }

  /** Floods backward from the goals. */
  private stepsTo(goals: readonly number[]): Int32Array {
    const { level, blocked } = this;
    const { ground, width, hatch } = level;
    const steps = new Int32Array(blocked.length).fill(FAR);
    const queue = [...goals];
    for (const goal of goals) steps[goal] = 0;
    for (const tile of queue) {
      const entered = throughPortal(level, tile);
      for (const direction of DIRECTIONS) {
        const stride = neighbour(0, direction, width);
        if (ground[entered] === GROUND.ice && !this.mayStopBefore(entered + stride)) continue;
        for (let origin = entered - stride; !blocked[origin]; origin -= stride) {
          if (steps[origin] === FAR && (hatch || ground[origin] !== GROUND.exit)) {
            steps[origin] = steps[tile]! + 1;
            queue.push(origin);
          }
          if (ground[origin] !== GROUND.ice) break;
        }
      }
    }
    return steps;
  }

  private mayStopBefore(tile: number): boolean {
    const { walls, ground } = this.level;
    return this.hasBoxes || walls[tile] === 1 || ground[tile] === GROUND.exit || this.from.things[tile] === THING.gate;
  }
}
