import type { KeyedLevel } from '../../../core/keyed-level';
import { nextInt, type Random, seedRandom, shuffle } from '../../../core/random';
import { type Brick, type Colour, COLOURS } from '../../shared/rules/colours';
import { COLUMNS, ROWS } from './field';
import type { ClassicRevision } from './revisions';

export type Wall = (Brick | null)[];

/** How many walls wait behind the active one. */
export const QUEUE_LENGTH = 20;
/** The first wall has 18 to 30 bricks, so that a beginner sees it fall. Each later one has one more, up to 32 to 44. */
const FEWEST_BRICKS = 18;
const BRICK_COUNTS = 13;
const MOST_GROWTH = 14;
const MOST_SEEDS = 5;
const CELLS = COLUMNS * ROWS;

function drawColour(random: Random, { brickShares }: ClassicRevision): Colour {
  let roll = nextInt(random, 100);
  return COLOURS.find((colour) => (roll -= brickShares[colour]) < 0)!;
}

export function neighboursOf(cell: number): number[] {
  const cells: number[] = [];
  if (cell % COLUMNS > 0) cells.push(cell - 1);
  if (cell % COLUMNS < COLUMNS - 1) cells.push(cell + 1);
  if (cell >= COLUMNS) cells.push(cell - COLUMNS);
  if (cell < CELLS - COLUMNS) cells.push(cell + COLUMNS);
  return cells;
}

/** Each wall has a random stream of its own, so that a key fixes the sequence however the walls are played. */
export function generateWall({ key, revision }: KeyedLevel<ClassicRevision>, index: number): Wall {
  const random = seedRandom(key, `wall ${index}`);
  const target = FEWEST_BRICKS + Math.min(index, MOST_GROWTH) + nextInt(random, BRICK_COUNTS);
  const wall: Wall = Array.from({ length: CELLS }, () => null);
  const scattered = shuffle(random, [...wall.keys()]).slice(0, 1 + nextInt(random, MOST_SEEDS));
  const sown = new Set(scattered);
  const seeds: number[] = [];
  for (let count = 0; count < target; count++) {
    const cell = scattered[count] ?? seeds.splice(nextInt(random, seeds.length), 1)[0]!;
    wall[cell] = drawColour(random, revision);
    for (const next of neighboursOf(cell)) {
      if (!sown.has(next)) seeds.push(next);
      sown.add(next);
    }
  }
  return wall;
}

export function countBricks(wall: Wall): number {
  return wall.filter((brick) => brick !== null).length;
}
