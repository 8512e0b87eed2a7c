import { THING } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';
import type { Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import { tilesWith } from '../states/tiles';
import { boxReach } from './box-reach';
import { Flood, PASSAGE } from './flood';

/** For all the gems' tables together. */
const MOST_TABLE_CELLS = 1 << 25;

/**
 * The fewest moves between tiles if all goes well: no enemy, every gate open once there is a key, and a trap filled or a
 * slide stopped wherever a box might get to. No real walk is shorter.
 */
export interface Distances {
  /** The tiles of the gems that are left. */
  readonly gems: readonly number[];
  readonly toGem: readonly Int32Array[];
  readonly toExit: Int32Array;
  readonly passages: Uint8Array;
  /** The tiles that a box might ever be on. */
  readonly boxTiles: ReadonlySet<number>;
}

export function distancesFit({ walls }: Level, { gemsLeft }: Situation): boolean {
  return walls.length * gemsLeft <= MOST_TABLE_CELLS;
}

/** Null if the budget runs out first. */
export function measureDistances(level: Level, { things, keys }: Situation, budget: Budget): Distances | null {
  const boxTiles = boxReach(level, tilesWith(things, THING.box));
  const hasKeys = keys > 0 || things.includes(THING.key);
  const passages = level.walls.map((wall) => wall * PASSAGE.wall);
  for (const tile of tilesWith(things, THING.trap)) passages[tile] = PASSAGE.goal;
  for (const tile of boxTiles) passages[tile] = PASSAGE.mayStop;
  for (const tile of tilesWith(things, THING.gate)) passages[tile] = hasKeys ? PASSAGE.mayStop : PASSAGE.wall;
  for (const tile of level.exits) passages[tile] = level.hatch ? PASSAGE.open : PASSAGE.goalOrStop;

  const flood = new Flood(level, budget);
  const gems = tilesWith(things, THING.gem);
  const toGem: Int32Array[] = [];
  for (const gem of gems) {
    if (budget.isSpent) return null;
    toGem.push(flood.movesTo(passages, [gem]));
  }
  return { gems, toGem, toExit: flood.movesTo(passages, level.exits), passages, boxTiles };
}
