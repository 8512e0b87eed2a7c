import {
  BOG,
  CYAN,
  GOLD,
  GREEN,
  LEAF,
  MAPLE,
  MOSS,
  NIGHT,
  POND,
  PURPLE,
  RED,
  SAND,
  SLATE,
  SNOW,
  SPRUCE,
  STONE,
  mix,
  tone,
} from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { nightSky } from '../../source/sky.js';
import { Sprite } from '../../source/sprite.js';
import {
  drawColumn,
  drawGreatTree,
  drawKeep,
  drawPeak,
  drawPine,
  drawReedClump,
  drawRock,
  drawToadstool,
  drawTower,
  drawTree,
  drawZiggurat,
} from './scenery.js';

const [WIDTH, HEIGHT] = [640, 360];
const HAZE = mix(tone(MOSS, 2), tone(POND, 2), 0.5);

/** @param {Sprite} sprite @param {number} colour @param {number} amount */
export function veiled(sprite, colour, amount) {
  return sprite.blank().draw(sprite).draw(sprite.silhouette(colour), 0, 0, amount);
}

/** One rank of trunks, with their boughs and the ground that they stand on. @param {number} rank 0 is the farthest. */
function drawRank(rank) {
  const roll = dice(rank + 20);
  const layer = new Sprite(WIDTH, HEIGHT);
  const colour = mix(HAZE, mix(tone(LEAF, 0), NIGHT, 0.4), 0.3 + rank * 0.3);
  const groundY = 268 + rank * 30;
  for (let x = roll(0, 20); x < WIDTH; x += roll(34, 60) * (1 + rank)) {
    const girth = 5 + rank * 7 + roll(0, 4);
    for (const y of range(groundY + 8)) {
      const flare = Math.max(0, y - groundY + 26) ** 2 / 70 + Math.max(0, 90 - y) ** 2 / 700;
      const left = Math.round(x + Math.sin(y / 50 + x) * 3 - flare / 2);
      layer.rect(left, y, girth + flare, 1, colour).rect(left, y, 1 + rank, 1, mix(colour, tone(MOSS, 3), 0.22));
    }
  }
  for (const x of range(WIDTH)) {
    const top = Math.round(groundY + Math.sin(x / 47 + rank * 2) * 5) - (x % 3 === 0 ? roll(0, 4) : 0);
    layer.rect(x, top, 1, HEIGHT - top, colour);
  }
  for (let x = -14; x < WIDTH; x += 13) {
    const crown = veiled(drawTree(LEAF, roll(0, 9)), colour, 0.82);
    for (let y = 64 - rank * 26 + roll(-10, 10); y > -30; y -= 14) layer.draw(new Sprite(28, 24).draw(crown), x, y);
    const bush = x % 5 === 0 ? veiled(drawPine(LEAF, tone(LEAF, 4)), colour, 0.82) : crown;
    if (roll(0, 2) === 0) layer.draw(bush, x, groundY - 20 + roll(0, 6));
  }
  return layer;
}

function drawWood() {
  const wood = new Sprite(WIDTH, HEIGHT);
  wood.each((x, y) => {
    const light = 1 - Math.hypot((x - 320) / 520, (y - 230) / 260);
    wood.dot(x, y, mix(tone(POND, 1), HAZE, Math.max(0, Math.round(light * 7 + ((x + y) % 2) * 0.4)) / 7));
  });
  for (const rank of range(3)) wood.draw(drawRank(rank));
  const roll = dice(4);
  const lantern = new Sprite(24).glow(12, 12, 12, tone(GOLD, 2), 0.03).draw(veiled(drawToadstool(), NIGHT, 0.4), 8, 9);
  for (let x = 4; x < WIDTH; x += roll(20, 56))
    wood.draw(roll(0, 1) ? lantern : veiled(drawReedClump(MOSS), NIGHT, 0.3), x, roll(322, 342));
  return wood;
}

/**
 * @typedef {object} Vista
 * @property {number} haze The colour of the horizon, into which far things fade.
 * @property {number} moon
 * @property {number} ground
 * @property {Sprite} landmark It stands at both sides, where no panel hides it.
 * @property {Sprite[][]} ranks What stands on each rise of the ground, from the farthest.
 * @property {boolean} [isFlooded]
 */

/** @returns {Record<string, Vista>} */
function vistas() {
  const trees = (/** @type {readonly number[]} */ leaves) => range(3).map((seed) => drawTree(leaves, seed));
  const [snowyPine, darkPine] = [drawPine(SPRUCE, tone(SNOW, 4)), drawPine(MOSS, tone(MOSS, 4))];
  const columns = [58, 26, 44, 14].map(drawColumn);
  return {
    ruins: {
      haze: mix(tone(MAPLE, 2), tone(GOLD, 0), 0.5),
      moon: tone(GOLD, 2),
      ground: tone(SAND, 0),
      landmark: drawZiggurat().enlarged(3),
      ranks: [[...trees(MAPLE), ...columns], columns.map((column) => column.enlarged(2)), trees(MAPLE)],
    },
    frost: {
      haze: mix(tone(SPRUCE, 2), tone(CYAN, 0), 0.4),
      moon: tone(SNOW, 4),
      ground: tone(SNOW, 1),
      landmark: drawPeak(170),
      ranks: [[drawPeak(60), drawPeak(38), drawPeak(46)], [snowyPine], [snowyPine.enlarged(2), drawRock(CYAN)]],
    },
    marsh: {
      haze: mix(tone(MOSS, 2), tone(BOG, 0), 0.5),
      moon: tone(GREEN, 3),
      ground: tone(POND, 3),
      landmark: drawGreatTree(MOSS).enlarged(3),
      ranks: [trees(MOSS), [drawReedClump(MOSS)], [drawReedClump(MOSS).enlarged(3), drawToadstool()]],
      isFlooded: true,
    },
    castle: {
      haze: mix(tone(PURPLE, 0), tone(RED, 0), 0.4),
      moon: tone(RED, 4),
      ground: tone(SLATE, 2),
      landmark: drawKeep().enlarged(3),
      ranks: [
        [drawTower(STONE, 60), darkPine, drawTower(STONE, 38)],
        [darkPine],
        [darkPine.enlarged(2), drawRock(STONE)],
      ],
    },
  };
}

/** @param {Vista} vista */
function drawVista({ haze, moon, ground, landmark, ranks, isFlooded }) {
  const night = nightSky([NIGHT, mix(NIGHT, haze, 0.45), haze], 270, WIDTH, HEIGHT);
  night.glow(566, 70, 40, moon, 0.04).ellipse(566, 70, 12, 12, mix(haze, moon, 0.55));
  for (const left of [40, 600])
    night.draw(
      veiled(landmark, mix(haze, NIGHT, 0.45), 0.74),
      left - Math.round(landmark.width / 2),
      284 - landmark.height,
    );
  ranks.forEach((things, rank) => {
    const roll = dice(rank + 7);
    const shade = mix(haze, NIGHT, 0.35 + rank * 0.25);
    /** @param {number} x */
    const groundY = (x) => Math.round(274 + rank * 34 + (isFlooded ? 0 : Math.sin(x / 53 + rank * 2) * 6));
    for (const x of range(WIDTH)) night.rect(x, groundY(x), 1, HEIGHT, mix(shade, ground, 0.16));
    for (let ripple = 0; isFlooded && ripple < 70; ripple++)
      night.rect(roll(0, WIDTH), groundY(0) + roll(2, 32), roll(4, 18), 1, moon, 0.1);
    for (let x = -10; x < WIDTH; x += roll(14, 34) * (1 + rank / 2)) {
      const thing = veiled(cycle(things, roll(0, 99)), shade, 0.76);
      night.draw(thing, Math.round(x - thing.width / 2), groundY(x) - thing.height + roll(4, 9));
    }
  });
  return night;
}

/** Each world at night. They are dark throughout, since menus stand in front of them. */
export function drawBackdrops() {
  const others = Object.entries(vistas()).map(([name, vista]) => [`backdrop-${name}.png`, drawVista(vista)]);
  return { 'backdrop-forest.png': drawWood(), ...Object.fromEntries(others) };
}
