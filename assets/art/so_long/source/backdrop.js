import { GOLD, LEAF, MOSS, NIGHT, POND, mix, tone } from '../../source/palette.js';
import { dice, range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';
import { drawPine, drawReedClump, drawToadstool, drawTree } from './scenery.js';

const [WIDTH, HEIGHT] = [640, 360];
const HAZE = mix(tone(MOSS, 2), tone(POND, 2), 0.5);

/** @param {Sprite} sprite @param {number} colour @param {number} amount */
function veiled(sprite, colour, amount) {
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

/** The wood at night. It is dark throughout, since menus stand in front of it. */
export function drawBackdrop() {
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
