import { nextInt, pick, type Random, shuffle } from '../../../../core/random';
import { floorTiles, isConnected, type Plot, withWalls } from './plot';

type Point = readonly [x: number, y: number];
/** Gives the tile that matches another in a symmetric garden. */
type Twin = (tile: number) => number;

export interface GardenPlan {
  readonly width: number;
  readonly height: number;
  /** Pairs of open places that no hedge enters. */
  readonly clearings: number;
  /** The most tiles that a hedge may measure from end to end. */
  readonly longestHedge: number;
}

/** Planted in this order, so that the small shapes fill what the large ones leave. */
const SHAPES_BY_SIZE = [
  [
    ['#####', '#...#', '#.###'],
    ['#######', '#..#...', '#..#...'],
    ['######', '##....', '##....', '#.....'],
    ['..###', '..#..', '###..', '##...'],
    ['.###.', '#####', '..###'],
    ['######', '..#...', '..#...'],
  ],
  [
    ['###', '#.#', '#.#'],
    ['####', '#...', '#...'],
    ['###', '#.#'],
    ['###.', '..##'],
    ['####', '##..'],
    ['.#.', '###', '.#.'],
    ['#####'],
  ],
  [['###', '#..'], ['##', '##'], ['###', '.#.'], ['###']],
  [['##', '#.'], ['##']],
];
/** How many tiles of wall round off a corner, row by row. */
const CORNERS = [[], [1], [2, 1], [3, 1], [2, 2]];
/** A hedge that lay along the border would only thicken it. */
const MOST_TILES_ON_BORDER = 2;
const SHAPES_TRIED_PER_TILE = 2;

/** The tile and the eight around it. */
function block(tile: number, width: number): number[] {
  return [tile - width, tile, tile + width].flatMap((middle) => [middle - 1, middle, middle + 1]);
}

function chooseTwin(random: Random, { width, height }: GardenPlan): Twin {
  const mirrored: Twin = (tile) => tile + width - 1 - 2 * (tile % width);
  const turned: Twin = (tile) => width * height - 1 - tile;
  return pick(random, [mirrored, turned]);
}

/** An empty field with rounded corners. */
function fence(random: Random, { width, height }: GardenPlan, twin: Twin): Plot {
  const [top, bottom] = [pick(random, CORNERS), pick(random, CORNERS)];
  const walls = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const inset = y === 0 || y === height - 1 ? width - 1 : (top[y - 1] ?? bottom[height - 2 - y] ?? 0);
    for (let x = 0; x <= inset; x++) walls[y * width + x] = walls[twin(y * width + x)] = 1;
  }
  return { width, height, walls };
}

/** The shape's tiles, in one of its eight orientations and starting from 0, 0. */
function orient(random: Random, shape: readonly string[]): Point[] {
  const [flipX, flipY, swap] = [nextInt(random, 2), nextInt(random, 2), nextInt(random, 2)];
  return shape.flatMap((row, line) =>
    [...row].flatMap((cell, column): Point[] => {
      const x = flipX ? row.length - 1 - column : column;
      const y = flipY ? shape.length - 1 - line : line;
      return cell === '#' ? [swap ? [y, x] : [x, y]] : [];
    }),
  );
}

/** Whether two walls meet at a corner only, where a player would expect to slip through. */
function hasPinch({ width, walls }: Plot): boolean {
  return walls.some(
    (wall, tile) =>
      tile % width < width - 1 &&
      wall === walls[tile + width + 1] &&
      wall !== walls[tile + 1] &&
      wall !== walls[tile + width],
  );
}

/** A symmetric garden of hedges with paths between them. Its floor is always in one piece. */
export function plantGarden(random: Random, plan: GardenPlan): Plot {
  const { width, height } = plan;
  const twin = chooseTwin(random, plan);
  const field = fence(random, plan, twin);
  const touchesBorder = (tile: number) => block(tile, width).some((near) => field.walls[near]);

  const taken = field.walls.slice();
  const keepClear = (tile: number) => block(tile, width).forEach((near) => (taken[near] = taken[twin(near)] = 1));
  const inland = floorTiles(field).filter((tile) => !touchesBorder(tile));
  shuffle(random, inland).slice(0, plan.clearings).forEach(keepClear);

  let plot = field;
  const plant = (points: readonly Point[], corner: number) => {
    const [left, top] = [corner % width, Math.floor(corner / width)];
    if (points.some(([x, y]) => left + x >= width || top + y >= height || taken[corner + y * width + x])) return;
    const hedge = points.map(([x, y]) => corner + y * width + x);
    if (hedge.filter(touchesBorder).length > MOST_TILES_ON_BORDER) return;
    const planted = withWalls(plot, [...hedge, ...hedge.map(twin)]);
    if (hasPinch(planted) || !isConnected(planted)) return;
    plot = planted;
    hedge.forEach(keepClear);
  };
  for (const shapes of SHAPES_BY_SIZE) {
    const fitting = shapes.filter((shape) => shape[0]!.length <= plan.longestHedge);
    if (fitting.length === 0) continue;
    for (const corner of shuffle(random, floorTiles(plot))) {
      for (let tried = 0; tried < SHAPES_TRIED_PER_TILE; tried++) plant(orient(random, pick(random, fitting)), corner);
    }
  }
  return plot;
}
