import type { Zone } from './catalogue';
import { ROWS } from './field';

/** Whether a wall has a brick at a row, and at a column counted from the nearer side. `roll` is from 0 to 59. */
export type Shape = (side: number, row: number, roll: number) => boolean;

/** A boss has the top of its wall to itself. */
export const BOSS_COVER: Shape = (side, row, roll) => row >= 7 && (side + roll) % 3 !== 0;

const MIDDLE = 5;

/** For walls of 12 columns. */
export const ZONE_SHAPES: Readonly<Record<Zone['id'], readonly Shape[]>> = {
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

const square = (value: number): number => value * value;

/** For walls of 18 columns, in any zone. Each has 60 to 106 bricks. */
export const WIDE_SHAPES: readonly Shape[] = [
  /* pyramid */ (side, row, roll) => row < 8 && side + row >= 7 + (roll % 2),
  /* funnel */ (side, row, roll) => side >= row + (roll % 2),
  /* diamond */ (side, row, roll) => 3 * Math.abs(row - 4) + 2 * (8 - side) <= 15 + (roll % 3),
  /* two diamonds */ (side, row, roll) => Math.abs(row - 4) + Math.abs(side - 4 + (roll % 2)) <= 4,
  /* pillars */ (side, row, roll) => row < 7 && (row === 0 || (side + (roll % 2)) % 4 < 2),
  /* shelves */ (side, row, roll) => row % 2 === 1 && (side + 2 * row + roll) % 9 !== 0,
  /* chequers */ (side, row, roll) => (Math.floor(side / 3) + Math.floor(row / 3) + roll) % 2 === 0,
  /* chevrons */ (side, row, roll) => (row + side + roll) % 6 < 3,
  /* waves */ (side, row, roll) => Math.abs(row - 2.5 - Math.abs(((side + roll) % 6) - 3)) <= 2,
  /* ring */ (side, row, roll) => Math.abs(square(8.5 - side) / 4 + square(row - 4) - 13) <= 7 + (roll % 2),
  /* arch */ (side, row, roll) => row < 8 && side > 0 && square(8.5 - side) + square(row - 8) > 30 + 3 * (roll % 3),
  /* castle */ (side, row, roll) => row >= (side % 4 === roll % 2 ? 1 : 3) && row < 8 && !(side > 6 && row > 4),
  /* stalactites */ (side, row, roll) => row <= 1 + 2 * ((side + roll) % 3) + (side >> 3),
  /* hourglass */ (side, row, roll) => 8 - side <= 1 + (roll % 2) + Math.abs(row - 4),
  /* wings */ (side, row, roll) => 2 * Math.abs(row - 4) <= 8 - side + (roll % 2),
  /* boxes */ (side, row, roll) => Math.min(side, row, 8 - row) % 2 === roll % 2 && (side < 8 || row % 8 > 0),
  /* rooms */ (side, row, roll) => row < 7 && (row % 3 === 0 || (side + roll) % 4 === 0),
  /* cross */ (side, row, roll) => Math.abs(row - 3 - (roll % 3)) <= 1 || side >= 7,
  /* saltire */ (side, row, roll) => Math.abs(2 * Math.abs(row - 4) - (8 - side)) <= 2 + (roll % 2) / 2,
  /* islands */ (side, row, roll) => (side + (row > 3 ? 2 : 0) + roll) % 5 < 3 && row % 4 !== 3 && row < 8,
  /* bowl */ (side, row, roll) => Math.abs(row - 6 + square(8 - side) / 16) <= 2 + (roll % 2) / 2,
  /* slab */ (side, row, roll) => side > 0 && row >= 1 + (roll % 3) && row <= 5 + (roll % 3),
];
