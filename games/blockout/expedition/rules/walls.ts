import { nextInt, type Random, seedRandom, shuffle } from '../../../core/random';
import { type BrickKind, BRICKS, isBossWall, WALLS_PER_ZONE, type Zone, zoneOf } from './catalogue';
import { CELLS, cellsAround, COLUMNS, ROWS } from './field';
import type { Brick, ExpeditionLevel, Wall } from './state';

/** The active wall and those that can be seen and reached behind it. */
export const WALLS_IN_SIGHT = 7;

/** Whether a wall has a brick at a row, and at a column counted from the nearer side. */
type Shape = (side: number, row: number, roll: number) => boolean;

const MIDDLE = COLUMNS / 2 - 1;

const SHAPES: Readonly<Record<Zone['id'], readonly Shape[]>> = {
  quarry: [
    (side, row, roll) => row >= 1 && row <= 5 + (roll % 2) && side >= 5 - row - (roll % 2),
    (side, row, roll) => row >= 1 && row < 7 && (side + roll) % 6 !== 0 && row !== 4,
    (side, row, roll) => row <= 3 + ((side + roll) % 3) + (side >> 2) && row > 0,
  ],
  roots: [
    (side, row, roll) => row < 3 || ((side + roll) % 2 === 0 && row < 6 + ((side + roll) % 3)),
    (side, row, roll) => Math.abs(row - 4) + Math.abs(side - 2 - (roll % 2)) <= 4 - (roll % 2),
    (side, row, roll) => (row + side + roll) % 4 !== 0 && row < 8,
  ],
  mine: [
    (side, row, roll) => row % 3 !== 2 || (side + roll) % 5 === 0,
    (side, row, roll) => row < 8 && !(side % 3 === 1 + (roll % 2) && row > 2),
    (side, row, roll) => row % 2 === 0 || (side + row + roll) % 3 === 0,
  ],
  vault: [
    (side, row, roll) => Math.abs(row - 4) + (MIDDLE - side) <= 6 + (roll % 2),
    (side, row, roll) => Math.min(side, row, ROWS - 1 - row) !== 1 + (roll % 2),
    (side, row, roll) => row < 8 && (((side >> 1) + (row >> 1) + roll) % 3 !== 0 || row < 2),
  ],
  core: [
    (side, row, roll) => row >= Math.abs(((side + roll) % 4) - 2) - 1 && row <= 7,
    (side, row, roll) => (MIDDLE - side) * (MIDDLE - side) + (row - 4) * (row - 4) <= 32 + 4 * (roll % 2),
    (side, row, roll) => side !== 1 + (roll % 4) || row < 3,
  ],
};

/** A boss has the top of its wall to itself. */
const BOSS_COVER: Shape = (side, row, roll) => row >= 7 && (side + roll) % 3 !== 0;

export function weighted<Name extends string>(random: Random, shares: Readonly<Partial<Record<Name, number>>>): Name {
  const entries = Object.entries(shares) as [Name, number][];
  let roll = nextInt(
    random,
    entries.reduce((sum, [, share]) => sum + share, 0),
  );
  return entries.find(([, share]) => (roll -= share) < 0)![0];
}

/** Bricks take more as the run goes deeper, to keep pace with its upgrades. */
export function newBrick(kind: BrickKind, wall: number): Brick {
  const toughness = kind === 'powder' ? 1 : 1 + Math.floor((wall * wall + 12 * wall) / 112);
  const hits = BRICKS[kind].hits * toughness;
  return { kind, hits, fullHits: hits, ...(kind === 'cart' && { heading: 1 }) };
}

/** Each zone has a vein, which swells toward its fourth wall and drifts a little from one to the next. */
function veinIn(key: string, wall: number): number[] {
  const random = seedRandom(key, `vein ${Math.floor(wall / WALLS_PER_ZONE)}`);
  const [column, row, drift] = [3 + nextInt(random, COLUMNS - 6), 2 + nextInt(random, 3), nextInt(random, 3) - 1];
  const place = wall % WALLS_PER_ZONE;
  return cellsAround(row * COLUMNS + column + drift * (place - 3), [-1, 0, 1, 2, 1, 0, -1][place]!);
}

/** Each wall has a random stream of its own, so that a key fixes the sequence however the walls are played. */
export function generateWall({ key, revision }: ExpeditionLevel, wall: number): Wall {
  const random = seedRandom(key, `expedition wall ${wall}`);
  const zone = zoneOf(wall);
  const shapes = shuffle(seedRandom(key, `shapes ${Math.floor(wall / WALLS_PER_ZONE)}`), [...SHAPES[zone.id]]);
  const shape = isBossWall(wall) ? BOSS_COVER : shapes[wall % shapes.length]!;
  const roll = nextInt(random, 60);
  const cells: (Brick | null)[] = Array.from({ length: CELLS }, () => null);
  for (let row = 0; row < ROWS; row++) {
    for (let side = 0; side <= MIDDLE; side++) {
      if (!shape(side, row, roll)) continue;
      const kind = weighted<BrickKind>(random, revision.brickShares[zone.id]);
      for (const column of [side, COLUMNS - 1 - side]) cells[row * COLUMNS + column] = newBrick(kind, wall);
    }
  }
  for (const cell of veinIn(key, wall)) cells[cell] = newBrick('ore', wall);
  return { cells, size: countBricks(cells) };
}

export function countBricks(cells: readonly (Brick | null)[]): number {
  return cells.filter(Boolean).length;
}
