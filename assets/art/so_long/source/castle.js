import { drawGem } from '../../source/gem.js';
import { FLAGSTONE, GOLD, INK, RED, SAND, SLATE, STONE, WOOD, mix, tone } from '../../source/palette.js';
import { cycle, dice } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';
import { drawDoorway, drawStairwell, spillLight } from './exits.js';
import { S, SE, SW, depthInWall } from './walls.js';

/** @import { Look } from './worlds.js' */

// A keep's halls: flagstones between walls of dressed stone, hung with torches and banners.
const FACE_TOP = 17;
const COLOURS = { y: tone(GOLD, 3), Y: tone(GOLD, 1), w: tone(GOLD, 4), o: tone(GOLD, 2), s: tone(SAND, 3) };
const RUBY = `
  ..4444444433..
  .444444443332.
  44311111112221
  43312224432110
  43312244322110
  43312443222110
  43312432223110
  33323333333110
  .322111111100.
  ..2111111100..`;

/** @param {number} variant */
function drawFlagstones(variant) {
  const tile = new Sprite().rect(0, 0, TILE, TILE, mix(tone(FLAGSTONE, 1), tone(FLAGSTONE, 2), 0.45));
  const roll = dice(variant * 13 + 1);
  for (const top of [0, 16]) {
    const joint = cycle([16, 12, 20, 16, 20], variant + top);
    for (const [left, width] of /** @type {const} */ ([
      [0, joint - 1],
      [joint, TILE - joint - 1],
    ])) {
      tile.rect(left, top, width, 15, mix(tone(FLAGSTONE, 2), tone(FLAGSTONE, 3), roll(0, 2) / 5));
      tile.rect(left, top, width, 1, tone(FLAGSTONE, 3)).rect(left, top, 1, 15, tone(FLAGSTONE, 3));
      tile.rect(left + roll(2, width - 4), top + roll(3, 12), 2, 1, tone(FLAGSTONE, 1));
    }
  }
  // The tile's own edge is the darkest joint, so that steps can be counted.
  tile.rect(0, TILE - 1, TILE, 1, tone(FLAGSTONE, 0), 0.55).rect(TILE - 1, 0, 1, TILE - 1, tone(FLAGSTONE, 0), 0.55);
  if (variant < 4) return tile;
  const details = [
    '0.... .0... .00.. ...0. ...00',
    '.44.... 4330.4. .00..0.',
    's...s. .ss..s s..ss.',
    '...0 .00. 0.0. ..0.',
  ];
  return tile.draw(Sprite.fromGrid(cycle(details, variant), FLAGSTONE, COLOURS), roll(3, 22), cycle([5, 21], variant));
}

/** Straw that stirs in the draught, and dust in the air. @param {number} frame */
function drawStraw(frame) {
  const straw = Sprite.fromGrid(
    cycle(['s....s. .s.ss.. ..ss.ss 0s000..', '.s....s .s.ss.. ..ss.ss 0s000..'], frame >> 1),
    FLAGSTONE,
    COLOURS,
  );
  const tile = new Sprite().draw(straw, 5, 23);
  return tile.dot(22, 14 - frame, COLOURS.w, cycle([0.3, 0.6, 0.9, 0.9, 0.6, 0.3], frame));
}

/** @param {number} walls 1 is a wall to the north, 2 to the west, 4 to the north-west. */
function drawStraightShadow(walls) {
  const tile = new Sprite();
  return tile.each((x, y) => {
    const depth = Math.max(
      walls & 1 && (walls & 6 || x > y) ? 6 - y : 0,
      walls & 2 && (walls & 5 || y > x) ? 5 - x : 0,
      walls === 4 ? Math.min(5 - x, 6 - y) : 0,
    );
    if (depth > 0) tile.dot(x, y, tone(SLATE, 0), depth > 2 ? 0.32 : 0.17);
  });
}

/** @param {Sprite} tile @param {number} variant */
function hangOrnament(tile, variant) {
  if (variant === 1) {
    const banner = 'yyyyyYYY .322221. .32yy21. .3yyyY1. .32yY21. .322221. .322211. .32..11. .3....1.';
    tile.draw(Sprite.fromGrid(banner, RED, COLOURS).padded().outlined(), 11, FACE_TOP + 1);
  } else if (variant === 3) {
    const torch = Sprite.fromGrid('..o. .oy. oywo owwo 1221 .32. .32. .21.', WOOD, COLOURS);
    tile.glow(16, FACE_TOP + 6, 9, COLOURS.o, 0.12).draw(torch.padded().outlined(tone(WOOD, 0)), 13, FACE_TOP + 2);
  }
}

/** @param {number} mask @param {number} variant */
function drawMasonry(mask, variant) {
  const tile = new Sprite();
  const hasFace = !(mask & S);
  tile.each((x, y) => {
    const depth = depthInWall(mask, x, y, 0);
    if (depth < 1) return void tile.dot(x, y, INK);
    if (hasFace && y >= FACE_TOP) {
      const [course, row] = [Math.floor((y - FACE_TOP) / 5), (y - FACE_TOP) % 5];
      const joint = row === 4 || (x + course * 4) % 8 === 7;
      const shade = mix(tone(STONE, row === 0 && course > 0 ? 2 : 1), tone(STONE, course === 2 ? 0 : 2), 0.3);
      return void tile.dot(x, y, joint || y === FACE_TOP ? tone(STONE, 0) : shade);
    }
    // Pale coping runs round the top, and slates fill the rest.
    const toFace = FACE_TOP - y;
    const toFaceBeside = Math.min(mask & SW ? TILE : x, mask & SE ? TILE : TILE - 1 - x);
    const inset = Math.min(depth, hasFace ? toFace : Math.max(toFace, toFaceBeside));
    const seam = y % 8 === 7 || (x + (y & 8)) % 16 === 15;
    const slates = mix(tone(SLATE, 0), tone(SLATE, 1), seam ? 0.35 : y % 8 === 0 ? 1 : 0.75);
    const coping = tone(SLATE, inset < 2 ? 3 : x % 8 === 7 || y % 8 === 7 ? 1.6 : 2.4);
    tile.dot(x, y, inset < 5 ? coping : inset < 6 ? tone(SLATE, 0) : slates);
  });
  if (hasFace) hangOrnament(tile, variant);
  return tile;
}

/** A gatehouse with battlements. @param {number} frame */
function drawGatehouse(frame) {
  const [house, doorway] = [new Sprite(), new Sprite().draw(drawDoorway(frame), 7, 6)];
  house.each((x, y) => {
    if (x < 2 || x > 29 || y < 1 || y > 28 || (y < 4 && (x - 2) % 6 > 3)) return;
    const opening = Math.abs(x - 15.5) + Math.max(0, 16 - y) ** 2 / 8;
    const joint = y % 4 === 0 || (x + (y & 4)) % 8 === 0;
    const stone = tone(STONE, y === 1 ? 4 : (x > 23 ? 2 : 3) - Number(joint));
    house.dot(x, y, opening < 8 ? doorway.colourAt(x, y) : opening < 10 ? tone(GOLD, x < 16 ? 3 : 1) : stone);
  });
  const pennant = Sprite.fromGrid('321 321 3y1 321 321 3.1', RED, COLOURS);
  house.draw(pennant, 3, 7).draw(pennant, 26, 7);
  return spillLight(new Sprite().rect(3, 14, 29, 17, INK, 0.25).draw(house.outlined()), frame);
}

/** An eight-sided trapdoor in a brass rim. @param {number} frame */
function drawTrapdoor(frame) {
  const [tile, stairs] = [new Sprite(), new Sprite().draw(drawStairwell(frame), 7, 7)];
  tile.each((x, y) => {
    const [dx, dy] = [Math.abs(x - 15.5), Math.abs(y - 15.5)];
    const reach = Math.max(dx, dy, (dx + dy) / 1.5);
    if (reach < 9) tile.dot(x, y, stairs.colourAt(x, y));
    else if (reach < 10) tile.dot(x, y, tone(GOLD, 0));
    else if (reach < 13) tile.dot(x, y, reach < 12 ? tone(GOLD, x + y < 31 ? 2 : 1) : tone(FLAGSTONE, 0));
  });
  return tile.glow(16, 16, 16, tone(GOLD, 3), frame * 0.02);
}

/** @type {Look} */
export const CASTLE = {
  name: 'castle',
  ground: drawFlagstones,
  grass: drawStraw,
  shadow: drawStraightShadow,
  gem: (frame) => drawGem(RED, frame, RUBY),
  door: drawGatehouse,
  hatch: drawTrapdoor,
  wall: drawMasonry,
};
