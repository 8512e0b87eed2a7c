import { GOLD, MAPLE, MEADOW, STONE, WHITE, WOOD, mix, tone } from '../../source/palette.js';
import { cycle, dice } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';

/** @import { World } from './worlds.js' */

const QUIET_TILES = 4;

/** Faint marks that give each ground its grain: blades, ripples in sand, drifts of snow. */
const GRAIN = {
  forest: ['1.1 .1.', '3.. 3.3 .33', '..1 1.1 11.', '3 3', '33'],
  ruins: ['.333.. 3111.3', '11', '3333 .111', '1', '33'],
  frost: ['..333.. 3311133', '333', '.33. 1111', '4', '11'],
};

/** Small, flat and without an outline, which is kept for things that matter to the player. */
const DETAILS = {
  forest: ['.w. wyw .w. .0. 00.', '.44.44 .40.40 ..00.. .44... .400..', '.ss. sssS .SS0', '.y. yoy .y. .0. .00'],
  ruins: [
    '..oo .oor oor. r...',
    '.4444444. 433333331 433313331 433133331 .1111111.',
    '.44. 4330 .000',
    'm.m.. .mmm. mm0mm .00..',
  ],
  frost: [
    '0.0.... .0..... ....0.0 .....0.',
    '..4.. 4.4.4 .4.4. 4.4.4 ..4..',
    '.444. 44440 .0000',
    'b.... .b.b. ..bb. .444b',
  ],
};

const DETAIL_COLOURS = {
  w: tone(GOLD, 4),
  y: tone(GOLD, 3),
  o: tone(MAPLE, 5),
  r: tone(MAPLE, 4),
  s: tone(STONE, 4),
  S: tone(STONE, 3),
  m: mix(tone(MEADOW, 1), tone(WOOD, 4), 0.45),
  b: mix(tone(STONE, 2), WHITE, 0.1),
};

/** Where the details of each detailed tile lie, as x and y. */
const DETAIL_SPOTS = /** @type {const} */ ([
  [
    [6, 7],
    [12, 11],
    [22, 22],
  ],
  [
    [19, 5],
    [5, 20],
  ],
  [
    [21, 21],
    [8, 12],
  ],
  [
    [22, 8],
    [9, 22],
  ],
]);

/**
 * No mark touches the edge, so the tiles join in any order.
 * @param {World} world @param {number} variant
 */
export function drawGround(world, variant) {
  const tile = new Sprite().rect(0, 0, TILE, TILE, tone(world.ground, 2));
  const roll = dice(variant * 31 + 5);
  for (let cell = 0; cell < 9; cell++) {
    const mark = Sprite.fromGrid(cycle(GRAIN[world.name], roll(0, 4)), world.ground);
    const x = 1 + (cell % 3) * 10 + roll(0, 10 - mark.width);
    tile.draw(mark, x, 1 + Math.floor(cell / 3) * 10 + roll(0, 10 - mark.height));
  }
  if (variant < QUIET_TILES) return tile;
  const detail = Sprite.fromGrid(cycle(DETAILS[world.name], variant), world.ground, DETAIL_COLOURS);
  for (const [x, y] of cycle(DETAIL_SPOTS, variant)) tile.draw(detail, x, y);
  return tile;
}

/** @param {World} world @param {number} frame */
export function drawGrass(world, frame) {
  const tile = new Sprite();
  const root = mix(tone(world.ground, 0), tone(world.foliage, 3), 0.4);
  for (const [x, y, delay] of /** @type {const} */ ([
    [7, 13, 0],
    [23, 18, 1],
    [13, 27, 2],
  ])) {
    const wind = cycle([0, 1, 1, 0, -1, -1], frame + delay);
    tile.rect(x - 2, y + 1, 6, 1, tone(world.ground, 1));
    for (const [lean, height] of /** @type {const} */ ([
      [-1, 4],
      [0, 6],
      [1, 4],
    ])) {
      for (let rise = 0; rise < height; rise++) {
        const bend = lean * (rise > 0 ? 2 : 1) + (rise >= height - 2 ? wind : 0) + (rise === height - 1 ? lean : 0);
        const colour = rise === height - 1 ? tone(world.ground, 4) : rise < 2 ? root : tone(world.ground, 0);
        tile.dot(x + bend, y - rise, colour);
      }
    }
  }
  return tile;
}

/** @param {World} world @param {number} walls 1 is a wall to the north, 2 to the west, 4 to the north-west. */
export function drawShadow(world, walls) {
  const tile = new Sprite();
  return tile.each((x, y) => {
    // The scallops divide the tile evenly, so they run on into the next one.
    const depth = Math.max(
      walls & 1 && (walls & 6 || x > y + 1) ? cycle([5, 6, 6, 7, 7, 7, 6, 6], x) - y : 0,
      walls & 2 && (walls & 5 || y > x + 2) ? cycle([4, 4, 5, 5, 5, 5, 4, 4], y) - x : 0,
      walls === 4 ? Math.min(4 - x, 5 - y, 5 - x - y) : 0,
    );
    if (depth > 0) tile.dot(x, y, tone(world.foliage, 1), depth > 2 ? 0.3 : 0.16);
  });
}
