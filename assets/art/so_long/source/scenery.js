import {
  GOLD,
  INK,
  PINK,
  PURPLE,
  RED,
  SANDSTONE,
  SLATE,
  SNOW,
  STONE,
  WHITE,
  WOOD,
  tone,
} from '../../source/palette.js';
import { dice, range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @import { Ramp } from '../../source/palette.js' */

// The things that stand on the campaign's maps. Each has its foot at the middle of its bottom edge.

/** @param {Ramp} leaves @param {number} seed */
export function drawTree(leaves, seed) {
  const roll = dice(seed);
  const tree = new Sprite(28, 32).rect(12, 20, 4, 11, tone(WOOD, 1)).rect(12, 20, 1, 11, tone(WOOD, 2));
  for (const [x = 0, y = 0] of [
    [8, 18],
    [20, 18],
    [14, 19],
    [9, 11],
    [19, 11],
    [14, 8],
  ])
    tree.ball(x + roll(-1, 1), y + roll(-1, 1), 6, 5.5, leaves);
  for (let leaf = 0; leaf < 14; leaf++) tree.rect(roll(6, 19), roll(6, 20), 2, 1, tone(leaves, roll(2, 4)));
  return tree.outlined(tone(leaves, 0));
}

/** @param {Ramp} needles @param {number} cap The colour of its tiers' lit edges. */
export function drawPine(needles, cap) {
  const pine = new Sprite(24, 36).rect(11, 28, 3, 7, tone(WOOD, 1));
  for (const tier of [2, 1, 0]) {
    for (const row of range(13)) {
      const half = Math.round((row * (6 + tier * 2)) / 12);
      for (let x = -half; x <= half; x++) {
        const isCapped = row < 7 + (Math.abs(x) % 3) && x < half / 2;
        pine.dot(12 + x, 2 + tier * 8 + row, isCapped ? cap : tone(needles, x > half / 3 || row > 11 ? 2 : 3));
      }
    }
  }
  return pine.outlined(tone(needles, 0));
}

/** @param {Ramp} stone */
export function drawRock(stone) {
  return new Sprite(16, 11).ball(7, 6, 6, 4, stone).ball(12, 8, 3, 2, stone).outlined(tone(stone, 0));
}

export function drawToadstool() {
  return Sprite.fromGrid('.3w32. 33322w 2w2211 ..ww.. ..ww..', RED, { w: tone(PINK, 4) })
    .padded()
    .outlined();
}

/** @param {number} height */
export function drawColumn(height) {
  const column = new Sprite(14, height + 6);
  [3, 4, 3, 2, 3, 2, 1, 1].forEach((shade, x) => {
    const broken = (x * x) % 4;
    column.rect(3 + x, 1 + broken, 1, height - broken, tone(SANDSTONE, shade));
  });
  column.rect(1, height + 1, 12, 4, tone(SANDSTONE, 2)).rect(1, height + 1, 12, 1, tone(SANDSTONE, 4));
  return column.outlined(tone(SANDSTONE, 0));
}

/** @param {number} height */
export function drawPeak(height) {
  const peak = new Sprite(height * 2 + 2, height + 2);
  peak.each((x, y) => {
    const fromRidge = x - height;
    if (y < 1 || y > height || Math.abs(fromRidge) > y * 0.9 + Math.sin(y / 3) * 1.2) return;
    const isLit = fromRidge < Math.abs((y % 14) - 7) - 3;
    const isSnow = y < height * 0.45 + Math.abs((x % 10) - 5);
    peak.dot(x, y, isSnow ? (isLit ? WHITE : tone(SNOW, 1)) : tone(SLATE, isLit ? 3 : 2));
  });
  return peak.outlined(tone(SLATE, 1));
}

/** @param {Sprite} sprite @param {Ramp} stone @param {number[]} box Left, top, width and height. */
function layBricks(sprite, stone, [left = 0, top = 0, width = 0, height = 0]) {
  new Sprite(width, height).each((x, y) => {
    const isJoint = y % 4 === 3 || (x + (y & 4)) % 8 === 7;
    const shade = (x < 2 ? 3 : x > width * 0.7 ? 1.6 : 2.4) - (isJoint ? 0.8 : 0);
    if (y >= 3 || x % 6 < 4) sprite.dot(left + x, top + y, tone(stone, shade));
  });
}

/** @param {Ramp} stone @param {number} height */
export function drawTower(stone, height) {
  const tower = new Sprite(24, height + 14);
  tower.rect(11, 1, 1, 14, tone(WOOD, 3)).draw(Sprite.fromGrid('3332... 3322222 22221.. 11.....', RED), 12, 1);
  layBricks(tower, stone, [1, 13, 22, height]);
  return tower.rect(9, 22, 5, 8, INK).rect(10, 23, 3, 6, tone(GOLD, 3)).outlined();
}

export function drawKeep() {
  const keep = new Sprite(92, 74).draw(drawTower(STONE, 56), 34, 0);
  layBricks(keep, STONE, [16, 42, 60, 31]);
  keep.ellipse(46, 62, 9, 9, INK).rect(37, 62, 18, 11, INK);
  keep.ellipse(46, 62, 7, 7, tone(GOLD, 2)).rect(39, 62, 14, 11, tone(GOLD, 2));
  for (const bar of range(4)) keep.rect(41 + bar * 3, 55, 1, 12, INK);
  return keep.outlined().draw(drawTower(STONE, 42), 0, 18).draw(drawTower(STONE, 42), 68, 18);
}

/** Where the trail of the hard maps ends. */
export function drawShrine() {
  const shrine = new Sprite(32, 34);
  layBricks(shrine, STONE, [2, 4, 28, 29]);
  shrine.ellipse(16, 19, 9, 9, INK).rect(7, 19, 18, 14, INK);
  [7, 5, 2].forEach((half, ring) =>
    shrine
      .ellipse(16, 19 + ring, half, half, tone(PURPLE, 1 + ring))
      .rect(16 - half, 19 + ring, half * 2, 14, tone(PURPLE, 1 + ring)),
  );
  return shrine.outlined();
}

export function drawZiggurat() {
  const steps = new Sprite(76, 50);
  for (const level of range(4)) layBricks(steps, SANDSTONE, [27 - level * 8, 1 + level * 11, 22 + level * 16, 15]);
  for (const stair of range(16)) steps.rect(33, 17 + stair * 2, 10, 2, tone(SANDSTONE, stair % 2 ? 2 : 4));
  return steps.rect(35, 8, 6, 9, INK).outlined(tone(SANDSTONE, 0));
}

/** @param {Ramp} leaves */
export function drawGreatTree(leaves) {
  const roll = dice(5);
  const tree = new Sprite(76, 74);
  for (const x of range(18)) tree.rect(29 + x, 36, 1, 37, tone(WOOD, x < 4 ? 3 : x > 12 || x % 5 === 0 ? 1 : 2));
  tree.ball(27, 71, 5, 2, WOOD).ball(49, 71, 5, 2, WOOD);
  tree.ellipse(38, 65, 5, 7, INK).rect(33, 65, 10, 8, INK).ellipse(38, 66, 3, 6, tone(GOLD, 3));
  for (let row = 3; row >= 0; row--) {
    const puffs = row === 3 ? 5 : 3 + row * 1.5;
    for (let puff = 0; puff < puffs; puff++)
      tree.ball(38 + (puff - (Math.ceil(puffs) - 1) / 2) * 10, 12 + row * 10 + roll(-2, 2), 10, 8, leaves);
  }
  for (let leaf = 0; leaf < 70; leaf++) tree.rect(roll(18, 56), roll(10, 44), 2, 1, tone(leaves, roll(2, 5)));
  return tree.outlined(tone(leaves, 0));
}

/** @param {Ramp} stalks */
export function drawReedClump(stalks) {
  const reeds = new Sprite(12, 16);
  [8, 13, 10, 14, 7].forEach((height, index) => {
    reeds.rect(1 + index * 2, 16 - height, 1, height, tone(stalks, 1 + (index % 2)));
    if (height > 9) reeds.rect(1 + index * 2, 16 - height, 2, 4, tone(WOOD, 2));
  });
  return reeds;
}
