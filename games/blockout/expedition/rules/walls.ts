import { nextInt, type Random, seedRandom, shuffle } from '../../../core/random';
import { type BrickKind, BRICKS, isBossWall, type Route, WALLS_PER_ZONE, zoneOf } from './catalogue';
import { cellsAround, ROWS } from './field';
import type { ExpeditionRevision } from './revisions';
import type { Brick, ExpeditionLevel, Wall } from './state';
import { BOSS_COVER, type Shape, WIDE_SHAPES, ZONE_SHAPES } from './wall-shapes';

/** The active wall and those that can be seen and reached behind it. */
export const WALLS_IN_SIGHT = 7;
/** Bricks of one kind lie in runs this long, so that a wide wall can be read at a glance. */
const RUN_LENGTH = 3;
const BEDROCK_HARDNESS = 2;

export function weighted<Name extends string>(random: Random, shares: Readonly<Partial<Record<Name, number>>>): Name {
  const entries = Object.entries(shares) as [Name, number][];
  let roll = nextInt(
    random,
    entries.reduce((sum, [, share]) => sum + share, 0),
  );
  return entries.find(([, share]) => (roll -= share) < 0)![0];
}

/** Bricks take more as the run goes deeper, to keep pace with its upgrades. */
export function newBrick({ hardening }: ExpeditionRevision, kind: BrickKind, wall: number): Brick {
  const toughness = kind === 'powder' ? 1 : 1 + Math.floor((wall * wall + 12 * wall) / hardening);
  const hits = BRICKS[kind].hits * toughness;
  return { kind, hits, fullHits: hits, ...(kind === 'cart' && { heading: 1 }) };
}

/** Each zone has a vein, which swells toward its fourth wall and drifts a little from one to the next. */
function veinIn({ key, revision: { field } }: ExpeditionLevel, wall: number): number[] {
  const random = seedRandom(key, `vein ${Math.floor(wall / WALLS_PER_ZONE)}`);
  const [column, row, drift] = [3 + nextInt(random, field.columns - 6), 2 + nextInt(random, 3), nextInt(random, 3) - 1];
  const place = wall % WALLS_PER_ZONE;
  return cellsAround(field, row * field.columns + column + drift * (place - 3), [-1, 0, 1, 2, 1, 0, -1][place]!);
}

function shapeOf({ key, revision }: ExpeditionLevel, wall: number): Shape {
  if (isBossWall(wall)) return BOSS_COVER;
  const shapes = revision.hasRoutes
    ? shuffle(seedRandom(key, `shapes ${Math.floor(wall / WIDE_SHAPES.length)}`), [...WIDE_SHAPES])
    : shuffle(seedRandom(key, `shapes ${Math.floor(wall / WALLS_PER_ZONE)}`), [...ZONE_SHAPES[zoneOf(wall).id]]);
  return shapes[wall % shapes.length]!;
}

/** Each wall has a random stream of its own, so that a key fixes the sequence however the walls are played. */
export function generateWall(level: ExpeditionLevel, wall: number): Wall {
  const { key, revision } = level;
  const { columns } = revision.field;
  const random = seedRandom(key, `expedition wall ${wall}`);
  const shape = shapeOf(level, wall);
  const roll = nextInt(random, 60);
  const cells: (Brick | null)[] = Array.from({ length: columns * ROWS }, () => null);
  for (let row = 0; row < ROWS; row++) {
    let kind: BrickKind | undefined;
    for (let side = 0; side < columns / 2; side++) {
      if (!shape(side, row, roll)) continue;
      if (!kind || !revision.hasRoutes || side % RUN_LENGTH === 0 || kind === 'powder' || kind === 'prism')
        kind = weighted<BrickKind>(random, revision.brickShares[zoneOf(wall).id]);
      for (const column of [side, columns - 1 - side]) cells[row * columns + column] = newBrick(revision, kind, wall);
    }
  }
  for (const cell of veinIn(level, wall)) cells[cell] = newBrick(revision, 'ore', wall);
  return { cells, size: countBricks(cells) };
}

/** What a waiting wall becomes when the player digs toward it. */
export function routedWall(revision: ExpeditionRevision, { cells: before }: Wall, wall: number, route: Route): Wall {
  const { field } = revision;
  const vein = cellsAround(field, 4 * field.columns + field.columns / 2, 3);
  const cells = before.map((brick, cell): Brick | null => {
    if (route === 'vein') return vein.includes(cell) ? newBrick(revision, 'ore', wall) : brick;
    if (!brick || brick.kind === 'ore') return brick;
    if (route === 'rest') return newBrick(revision, 'clay', Math.floor(wall / 2));
    const hits = BEDROCK_HARDNESS * newBrick(revision, 'clay', wall).hits + 1;
    return brick.kind === 'powder' ? brick : { kind: 'stone', hits, fullHits: hits };
  });
  return { cells, size: countBricks(cells), route };
}

export function countBricks(cells: readonly (Brick | null)[]): number {
  return cells.filter(Boolean).length;
}
