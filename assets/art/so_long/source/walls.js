import { mix, tone } from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';

/** @import { World } from './worlds.js' */
/** @typedef {readonly [x: number, y: number, radius: number]} Place */
/** @typedef {{ x: number, y: number, radius: number, seed: number, front: boolean }} Clump */

export const [N, E, S, W] = /** @type {const} */ ([1, 2, 4, 8]);
export const [NE, SE, SW, NW] = /** @type {const} */ ([16, 32, 64, 128]);
const CORNERS = /** @type {const} */ ([
  [NE, N | E],
  [SE, S | E],
  [SW, S | W],
  [NW, N | W],
]);

export const ENCLOSED = 255;

/** The 47 neighbourhoods in which a corner is set only along with both its sides. */
export const WALL_MASKS = range(256).filter((mask) =>
  CORNERS.every(([corner, sides]) => !(mask & corner) || (mask & sides) === sides),
);

// A wall is a heap of leafy clumps. Those inside the tile differ by variant. Those astride an edge or a corner are
// drawn alike by every tile they touch, from facts all those tiles know, which is why any two tiles join.
/** @type {Place[][]} */
const CROWN = [
  [
    [9, 10, 6.5],
    [22, 9, 7],
    [8, 17, 6],
    [24, 18, 6],
    [15, 15, 8.5],
  ],
  [
    [16, 8, 6],
    [9, 11, 7],
    [24, 11, 6],
    [9, 18, 6.5],
    [20, 15, 9],
  ],
];
/** @type {Place[]} */
const FOOT = [
  [8, 25, 5.5],
  [24, 25, 5.5],
  [16, 25, 5.5],
];
/** Takes the place of the foot where the wall goes on to the south; uneven, so that no rows show. @type {Place[][]} */
const WAIST = [
  [
    [8, 24, 6],
    [21, 23, 7],
  ],
  [
    [11, 22, 8],
    [24, 24, 6],
  ],
];
/** Deep inside a wall the clumps are whole treetops, off centre to hide the grid. @type {Place[][]} */
const CANOPY = [
  [
    [24, 11, 6],
    [23, 23, 6.5],
    [8, 24, 6],
    [13, 14, 11],
  ],
  [
    [9, 10, 7],
    [22, 9, 6],
    [8, 22, 6],
    [19, 19, 11],
  ],
];
/** @type {Place[]} */
const ASTRIDE_WEST_EDGE = [
  [0, 9, 6.5],
  [1, 16, 7.5],
  [0, 25, 5.5],
];
/** @type {Place[]} */
const ASTRIDE_NORTH_EDGE = [
  [9, -3, 6.5],
  [23, -2, 6.5],
  [16, 2, 8],
];
/** @type {Place[]} */
const ASTRIDE_CORNER = [[0, -1, 10]];
/** Clumps this low in a tile become its front face when nothing stands south of them. */
const FRONT_ROW = 24;

/** @param {number} mask @param {number} variant */
function clumpsOf(mask, variant) {
  /** @type {Clump[]} */
  const clumps = [];
  /** @param {Place[]} places @param {number} dx @param {number} dy @param {number} seed @param {boolean} exposed */
  const add = (places, dx, dy, seed, exposed) =>
    places.forEach(([x, y, radius], index) => {
      clumps.push({ x: x + dx, y: y + dy, radius, seed: seed + index, front: exposed && y >= FRONT_ROW });
    });
  const inner =
    mask === ENCLOSED
      ? cycle(CANOPY, variant)
      : [...cycle(CROWN, variant), ...(mask & S ? cycle(WAIST, variant) : FOOT)];
  add(inner, 0, 0, 40 + variant * 10, !(mask & S));
  if (mask & W) add(ASTRIDE_WEST_EDGE, 0, 0, 10, !(mask & SW));
  if (mask & E) add(ASTRIDE_WEST_EDGE, TILE, 0, 10, !(mask & SE));
  if (mask & N) add(ASTRIDE_NORTH_EDGE, 0, 0, 20, false);
  if (mask & S) add(ASTRIDE_NORTH_EDGE, 0, TILE, 20, false);
  if (mask & NW) add(ASTRIDE_CORNER, 0, 0, 30, false);
  if (mask & NE) add(ASTRIDE_CORNER, TILE, 0, 30, false);
  if (mask & SW) add(ASTRIDE_CORNER, 0, TILE, 30, false);
  if (mask & SE) add(ASTRIDE_CORNER, TILE, TILE, 30, false);
  // The front face goes under the crown; the rest overlap downwards like roof tiles.
  return clumps.toSorted((a, b) => Number(b.front) - Number(a.front) || a.y + a.radius - b.y - b.radius || a.x - b.x);
}

/**
 * A disc with a lobed rim.
 * @param {Sprite} tile @param {number} cx @param {number} cy @param {number} radius @param {number} turn
 * @param {number} colour
 */
function drawLobes(tile, cx, cy, radius, turn, colour) {
  tile.each((x, y) => {
    const [dx, dy] = [x + 0.5 - cx, y + 0.5 - cy];
    const lobe = Math.abs(Math.sin(Math.atan2(dy, dx) * (Math.max(5, Math.round(radius * 1.2)) / 2) + turn));
    if (Math.hypot(dx, dy) <= radius - 0.9 + lobe * 1.3) tile.dot(x, y, colour);
  });
}

/** @param {Sprite} tile @param {World} world @param {Clump} clump */
function drawClump(tile, { foliage, snowy }, { x, y, radius, seed, front }) {
  const roll = dice(seed);
  const level = front ? 1 : 2;
  drawLobes(tile, x, y, radius, seed, tone(foliage, 1));
  drawLobes(tile, x - 0.4, y - 0.6, radius - 0.7, seed, tone(foliage, level));
  drawLobes(tile, x - 1, y - (front ? 0 : 1.8), radius - 2, seed + 1, tone(foliage, level + 1));
  const leaves = ['11. .11', '.11 11.', '11 1.'];
  /** @param {number} dx @param {number} dy @param {number} colour */
  const leaf = (dx, dy, colour) =>
    tile.draw(Sprite.fromGrid(cycle(leaves, roll(0, 2)), [colour]), Math.round(x + dx), Math.round(y + dy));
  leaf(roll(0, 1), roll(0, 1), tone(foliage, front ? 3 : 2));
  if (front) return;
  // Single leaves ring the bigger clumps: light ones where the sun falls, dark ones on the far side.
  for (let angle = roll(0, 9) / 10; radius > 7 && angle < Math.PI * 2; angle += 7 / radius) {
    const [dx, dy] = [Math.cos(angle) * (radius - 4), Math.sin(angle) * (radius - 4)];
    leaf(dx - 1.5, dy - 1, tone(foliage, dx + dy < 0 ? 4 : roll(2, 3)));
  }
  const [capX, capY] = [x - radius * 0.22, y - radius * 0.42];
  drawLobes(tile, capX, capY, radius * 0.44, seed + 2, tone(foliage, 4));
  // Only the bigger clumps stand high enough to catch full light, or snow.
  if (radius < 7) return;
  if (snowy) {
    // Treetops fill the screen around a map, so their snow is dimmer and does not pull the eye from it.
    const snow = mix(tone(foliage, 4), tone(foliage, 5), radius < 10 ? 1 : 0.4);
    const drift = Sprite.fromGrid('...1111... .11111111. 1111111100 1101110.0. .0.010.... ....0.....', [
      mix(tone(foliage, 4), snow, 0.5),
      snow,
    ]);
    tile.draw(drift, Math.round(capX - 4), Math.round(y - radius + 1));
    return;
  }
  leaf(-radius * 0.5, -radius * 0.65, tone(foliage, 5));
  if (radius > 8) leaf(-1, -radius * 0.5, tone(foliage, 5));
}

/** @param {World} world @param {number} mask @param {number} variant */
export function drawWall(world, mask, variant) {
  const clumps = clumpsOf(mask, variant);
  const tile = new Sprite();
  /** @param {number} side */
  const inset = (side) => (mask & side ? 0 : 7);
  // Shade under the foot of the wall meets the shadow that it casts on the next tile.
  const [shadeLeft, shadeTop] = [inset(W), inset(N)];
  tile.rect(shadeLeft, shadeTop, TILE - shadeLeft, TILE - shadeTop, tone(world.foliage, 1), 0.3);
  for (const { x, y, radius, seed } of clumps) drawLobes(tile, x, y, radius + 1, seed, tone(world.foliage, 0));
  // Deep shade between the clumps, so that no ground shows through.
  tile.rect(inset(W), 7, TILE - inset(W) - inset(E), TILE - 14, tone(world.foliage, 1));
  tile.rect(7, inset(N), TILE - 14, TILE - inset(N) - inset(S), tone(world.foliage, 1));
  for (const [corner, sides] of CORNERS) {
    if (mask & corner) tile.rect(sides & E ? TILE - 7 : 0, sides & S ? TILE - 7 : 0, 7, 7, tone(world.foliage, 1));
  }
  for (const clump of clumps) drawClump(tile, world, clump);
  return tile;
}

/** @param {(dx: number, dy: number) => boolean} isWall Whether the neighbour at that offset is a wall. */
export function wallMask(isWall) {
  let mask = (isWall(0, -1) ? N : 0) | (isWall(1, 0) ? E : 0) | (isWall(0, 1) ? S : 0) | (isWall(-1, 0) ? W : 0);
  for (const [corner, sides] of CORNERS) {
    if ((mask & sides) === sides && isWall(sides & E ? 1 : -1, sides & S ? 1 : -1)) mask |= corner;
  }
  return mask;
}

/**
 * How many pixels lie between a pixel of a wall and the nearest floor.
 * @param {number} mask @param {number} x @param {number} y @param {number} rounding The radius of its outer corners.
 */
export function depthInWall(mask, x, y, rounding) {
  return Math.min(
    ...CORNERS.map(([corner, sides]) => {
      const [across, down] = [sides & E ? TILE - 1 - x : x, sides & S ? TILE - 1 - y : y];
      const [joinsAcross, joinsDown] = [mask & sides & (E | W), mask & sides & (N | S)];
      if (joinsAcross && joinsDown) return mask & corner ? TILE : Math.max(across, down);
      if (joinsAcross || joinsDown) return joinsAcross ? down : across;
      const inCorner = across < rounding && down < rounding;
      return inCorner ? rounding - Math.hypot(rounding - across, rounding - down) : Math.min(across, down);
    }),
  );
}
