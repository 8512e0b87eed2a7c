import { CYAN, GOLD, GREEN, INK, PINK, RED, SKIN, STONE, WHITE, WOOD, tone } from '../../source/palette.js';
import { range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @import { Ramp } from '../../source/palette.js' */

/** @param {Sprite} shape */
const inked = (shape) => shape.padded().outlined();

/** It looks to the right. @param {Ramp} ramp */
export function drawRunner(ramp = PINK, size = 22) {
  const radius = size / 2;
  const body = new Sprite(size).ball(radius, radius, radius, radius, ramp.slice(1));
  for (const across of [0.46, 0.76]) {
    body.ellipse(size * across, size * 0.45, size * 0.135, size * 0.2, WHITE);
    body.ellipse(size * (across + 0.04), size * 0.47, size * 0.08, size * 0.13, INK);
  }
  return inked(body);
}

/** @param {Ramp} ramp */
export function drawBot(ramp) {
  const grid = `
    ......yy...... ......gG...... ..4444444443.. .433333333332. .43kkkkkkkk32. g43kkeekkeek2g
    G43kkeekkeek2G .43kkkkkkkk32. .322222222221. ....GGGGGG.... .g.43333332.g. .gg433yy332gg.
    ...32222221... ..GgGgGgGgGg.. ..gGgGgGgGgG..`;
  const legend = { k: INK, e: tone(CYAN, 3), y: tone(GOLD, 3), g: tone(STONE, 3), G: tone(STONE, 1) };
  return inked(Sprite.fromGrid(grid, ramp, legend));
}

export function drawExplorer() {
  const grid = `
    ....2222........ ..23322222...... .2322222221..... .2211111121..... .21ssssss11..... .21sskssk11.....
    .21sskssk11..g.. ..1ssssss1..g.g. ..rrrrrrrr.ooooo ..12222221soywyo .1222222221owwwo .s12222221.oywyo
    ..bbbyybbb.ooooo ..12222221...... ..11111111...... ...bb..bb.......`;
  const cloth = { r: tone(RED, 2), b: tone(WOOD, 2), s: tone(SKIN, 2), k: INK };
  const lantern = { o: tone(GOLD, 1), y: tone(GOLD, 3), w: WHITE, g: tone(STONE, 2) };
  return inked(Sprite.fromGrid(grid, CYAN, { ...cloth, ...lantern }));
}

export function drawChest() {
  const grid = `
    ..yy33333333yy.. .3yy22222222yy2. 32yy22222222yy21 11oo11111111oo11 yyyyyyywwyyyyyyy
    11oo11ykky11oo11 22yy22ykky22yy21 22yy222oo222yy21 11oo11111111oo11`;
  return inked(Sprite.fromGrid(grid, WOOD, { y: tone(GOLD, 3), o: tone(GOLD, 1), w: WHITE, k: INK }));
}

export function drawMouse() {
  const grid = `
    ...........44.33...... ..........4pp43p3..... .....444444pp4333..... p..4443333344444443... p.443333333334k44443..
    p.433eeee333344444443r .p3333333333333322.... ..22GGG22222GGG2...... ...GGyGG...GGyGG...... ....GGG.....GGG.......`;
  const legend = { p: tone(PINK, 3), k: INK, r: tone(RED, 3), e: tone(GREEN, 2), G: tone(STONE, 0), y: tone(GOLD, 2) };
  return inked(Sprite.fromGrid(grid, STONE, legend));
}

export function drawKey() {
  const grid = `
    ...44443.................. ..4333332................. .432...332................ 432.....332...............
    43.......34444444444444443 43.......33333333333333332 332.....321111111132113321 .332...321........32..332.
    ..2333321.........32..332. ...11111..........21..111.`;
  return inked(Sprite.fromGrid(grid, GOLD));
}

export function drawCup() {
  const grid = `
    ...4444444443... 3334433333322222 3..4433333321..1 3..4433333321..1 .3.4433333321.1. ..224333332211..
    ....33333221.... .....222211..... .......31....... .......31....... .....433221..... ....bbbbbbbb....`;
  return inked(Sprite.fromGrid(grid, GOLD, { b: tone(WOOD, 1) }));
}

export function drawFlask() {
  const grid = `
    ....wwwwww.... .....w..g..... .....w.3g..... .....w..g..... ....w.3..g.... ...w......g... ...w333333g...
    ..w32242222g.. .w3222222421g. .w3242222221g. w322222322211g w211111111111g .gggggggggggg.`;
  return inked(Sprite.fromGrid(grid, GREEN, { w: WHITE, g: tone(CYAN, 3) }));
}

export function drawFlag() {
  const flag = new Sprite(22, 36).rect(0, 0, 2, 36, tone(STONE, 3));
  for (const x of range(20)) {
    for (const y of range(16)) {
      const isWhite = ((x >> 2) + (y >> 2)) % 2 === 0;
      flag.dot(x + 2, y + 2 + Math.sin(x / 3) * 1.6, isWhite ? WHITE : tone(STONE, 0));
    }
  }
  return inked(flag);
}

export function drawLens() {
  const lens = new Sprite(58);
  for (const step of range(16)) lens.ellipse(38 + step, 38 + step, 3.5, 3.5, tone(WOOD, step < 3 ? 4 : 2));
  lens.each((x, y) => {
    const distance = Math.hypot(x - 22.5, y - 22.5);
    if (distance > 19 && distance < 23) lens.dot(x, y, tone(GOLD, 4.4 - (x + y) / 22));
  });
  return inked(lens).ellipse(24, 24, 18, 18, WHITE, 0.14).ellipse(16, 15, 4, 3, WHITE, 0.6);
}

/** The way out, as an arch full of light. */
export function drawGate() {
  const gate = new Sprite(24, 32);
  [1, 3, 0, 1, 2, 2, 3, 3, 4].forEach((level, inset) => {
    const colour = tone(GREEN, level);
    gate.ellipse(12, 12, 12 - inset, 12 - inset, colour).rect(inset, 12, 24 - 2 * inset, 20, colour);
  });
  return inked(gate);
}
