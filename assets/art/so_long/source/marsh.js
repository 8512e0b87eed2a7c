import { drawGem } from '../../source/gem.js';
import { BOG, GOLD, GREEN, INK, MOSS, PINK, POND, WOOD, mix, tone } from '../../source/palette.js';
import { cycle, dice } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';
import { drawDoorway, drawStairwell, spillLight } from './exits.js';
import { E, ENCLOSED, N, NE, NW, S, SE, SW, W, depthInWall } from './walls.js';

/** @import { Look } from './worlds.js' */

// A night swamp: moonlit banks between pools of black water, which reeds and stumps fence off.
const BARK = WOOD.map((shade) => mix(shade, tone(POND, 1), 0.42));
const COLOURS = { p: tone(PINK, 3), P: tone(PINK, 2), w: tone(PINK, 4), c: 0x8fe9dc, C: 0x4fb4b4 };
const TOADSTOOLS = '.cc.... cccC... .4..cc. .4.ccCC .0...4.';
const CRYSTAL = `
  ......43......
  .....4432.....
  ....444322....
  ...44433221...
  ..4443333211..
  .444434332111.
  .333233322100.
  ..3322322100..
  ...32222100...
  ....322100....
  .....2210.....
  ......10......`;

/** @param {number} variant */
function drawBank(variant) {
  const tile = new Sprite().rect(0, 0, TILE, TILE, tone(BOG, 2));
  const roll = dice(variant * 17 + 2);
  for (let cell = 0; cell < 9; cell++) {
    const mark = Sprite.fromGrid(cycle(['.333. 33333 .111.', '1.1 .1.', '.11. 1111', '3.3 33.', '3'], roll(0, 4)), BOG);
    tile.draw(mark, 1 + (cell % 3) * 10 + roll(0, 5), 1 + Math.floor(cell / 3) * 10 + roll(0, 7));
  }
  if (variant < 4) return tile;
  const details = [TOADSTOOLS, '..00000.. 001111100 011441110 .3333333.', '....0. 0000.. .4.000', '.44. 4331 .000'];
  return tile.draw(Sprite.fromGrid(cycle(details, variant), BOG, COLOURS), roll(4, 18), roll(6, 22));
}

/** Sedge, and a firefly over it. @param {number} frame */
function drawFirefly(frame) {
  const sedge = Sprite.fromGrid(cycle(['..4..4 4.0.0. .00.0. .0000.', '.4..4. 4.0.0. .00.0. .0000.'], frame >> 1), BOG);
  const [x, y] = [cycle([19, 20, 21, 21, 20, 19], frame), cycle([11, 10, 10, 11, 12, 12], frame)];
  const tile = new Sprite().draw(sedge, 6, 20).draw(sedge.mirrored(), 21, 24);
  return tile.glow(x + 0.5, y + 0.5, cycle([3, 4, 5, 5, 4, 3], frame), tone(GOLD, 3), 0.12).dot(x, y, tone(GOLD, 4));
}

/** The tallest stalks bear cattails. @param {number} seed */
function drawReeds(seed, tallest = 15) {
  const reeds = new Sprite();
  const roll = dice(seed);
  for (const foot of [19, 26]) {
    const row = new Sprite();
    for (let x = 6 + roll(0, 1); x < 26; x += roll(2, 3)) {
      const [height, lean] = [roll(tallest - 7, tallest), (x - 16) / 40 + roll(-1, 1) / 12];
      for (let rise = 0; rise < height; rise++) {
        row.rect(x + lean * rise, foot - rise, rise < height - 4 ? 2 : 1, 1, tone(MOSS, 1 + (rise / height) * 3));
      }
      if (height > 12) row.draw(Sprite.fromGrid('43 32 32 21', WOOD), Math.round(x + lean * height), foot - height - 1);
    }
    reeds.draw(row.outlined(tone(POND, 0)));
  }
  return reeds;
}

const SHORE_REEDS = drawReeds(7, 12);

/** @param {boolean} lit Whether toadstools grow on it. */
function drawStump(lit) {
  const stump = new Sprite();
  for (let y = 9; y < 27; y++) {
    const half = 7 + Math.round(Math.max(0, y - 19) ** 2 / 12);
    for (let x = -half; x < half; x++) {
      const groove = [-4, 0, 4].includes(Math.round((x * 7) / half));
      if (!groove || y < 25) stump.dot(16 + x, y, tone(BARK, 2.4 - (x / half) * 1.3 - (groove ? 1.4 : 0)));
    }
  }
  stump
    .ellipse(16, 9, 7.5, 4, tone(BARK, 4))
    .ellipse(16, 9, 5, 2.5, tone(BARK, 2))
    .ellipse(16, 9, 3, 1.2, tone(BARK, 4));
  stump.draw(Sprite.fromGrid('..444.. .44433. 44333.. 3332... 3.32... 2..2... ...1...', MOSS), 8, 6);
  if (lit) stump.draw(Sprite.fromGrid(TOADSTOOLS, BOG, COLOURS), 18, 16);
  return stump.outlined(tone(POND, 0));
}

/** @param {number} mask @param {number} variant */
function drawPool(mask, variant) {
  const tile = new Sprite();
  tile.each((x, y) => {
    const depth = depthInWall(mask, x, y, 7) - cycle([0, 0, 1, 1, 1, 0, 0, 0], x + y);
    if (depth < 0) return;
    // The far bank shows its side, and the near one its lit lip.
    const underBank = y < 8 && depthInWall(mask, x, y - 3, 7) < 2;
    tile.dot(x, y, depth < 1 ? tone(BOG, 0) : underBank ? tone(BARK, 1) : tone(POND, depth < 3 ? 0 : 1));
  });
  const roll = dice(variant + 9);
  for (const y of [8, 16, 24]) tile.rect(roll(5, 20), y + roll(0, 3), roll(3, 7), 1, tone(POND, 2));
  if (mask !== ENCLOSED) {
    tile.ellipse(16, 26, 12, 2.6, tone(POND, 3)).ellipse(16, 25.5, 11, 2.2, tone(POND, 0));
    // Along a shore, reeds grow astride the edges too. Both tiles know that it is a shore, and draw them alike.
    /** @param {number} side @param {number} corners @param {number} x @param {number} y */
    const astride = (side, corners, x, y) =>
      mask & side && (mask & corners) !== corners && tile.draw(SHORE_REEDS, x, y);
    astride(N, NW | NE, 0, -16);
    astride(W, NW | SW, -16, -2);
    astride(E, NE | SE, 16, -2);
    tile.draw(variant === 3 ? drawStump(mask % 3 !== 0) : drawReeds(variant));
    astride(S, SW | SE, 0, 16);
    return tile;
  }
  if (variant === 3) return tile.draw(drawReeds(5));
  const pad = Sprite.fromGrid('...333..3... .333333.332. 33333333222. 333332222222 .2222222221. ...111111...', MOSS);
  if (variant > 0) tile.draw(pad, roll(2, 18), roll(2, 8)).draw(pad.mirrored(), variant * 7, 19);
  return variant === 2 ? tile.draw(Sprite.fromGrid('..w.. p.w.p .ppP.', MOSS, COLOURS), 17, 18) : tile;
}

/** A door in a hollow tree. @param {number} frame */
function drawHollowTree(frame) {
  const [tree, doorway] = [new Sprite(), new Sprite().draw(drawDoorway(frame), 7, 6)];
  tree.each((x, y) => {
    const half = 12 + Math.max(0, y - 22) / 2.5;
    const across = (x - 15.5) / half;
    if (y < 4 || y > 28 || Math.abs(across) > 1) return;
    const opening = Math.hypot((x - 15.5) / 8.5, Math.min(0, y - 17) / 9);
    const grain = (x + (y >> 2)) % 4 === 0 ? 1 : 0;
    tree.dot(x, y, opening < 1 ? doorway.colourAt(x, y) : tone(BARK, opening < 1.13 ? 0 : 3 - across - grain));
  });
  for (const x of [6, 26, 11, 21, 16]) tree.ball(x, 5 + Math.abs(x - 16) / 8, 4.6, 3.6, MOSS.slice(1));
  tree.draw(Sprite.fromGrid('3.3 3.2 2.. 2.. 1..', MOSS), 4, 9).draw(Sprite.fromGrid(TOADSTOOLS, BOG, COLOURS), 24, 22);
  return spillLight(new Sprite().rect(3, 14, 29, 17, INK, 0.25).draw(tree.outlined()), frame);
}

/** A round lid in a ring of logs. @param {number} frame */
function drawWell(frame) {
  const stairs = new Sprite().draw(drawStairwell(frame), 7, 7);
  const tile = new Sprite().ellipse(16, 16, 14, 14, tone(BOG, 0));
  tile.each((x, y) => {
    const [radius, angle] = [Math.hypot(x - 15.5, y - 15.5), Math.atan2(y - 15.5, x - 15.5)];
    if (radius < 9) tile.dot(x, y, stairs.colourAt(x, y));
    else if (radius < 13) tile.dot(x, y, tone(BARK, radius < 10 ? 0 : Math.sin(angle * 12) > 0.75 ? 2 : 4));
  });
  return tile.draw(Sprite.fromGrid('.443 4433 33..', MOSS), 5, 6).glow(16, 16, 16, tone(GOLD, 3), frame * 0.02);
}

/** @type {Look} */
export const MARSH = {
  name: 'marsh',
  ground: drawBank,
  grass: drawFirefly,
  // Water lies lower than the bank, and casts none.
  shadow: () => new Sprite(),
  gem: (frame) => new Sprite().glow(16, 15, 14, tone(GREEN, 3), 0.08).draw(drawGem(GREEN, frame, CRYSTAL)),
  door: drawHollowTree,
  hatch: drawWell,
  wall: drawPool,
};
