import { GOLD, INK, WHITE, mix, tone } from './palette.js';
import { cycle } from './sequence.js';
import { Sprite } from './sprite.js';

/** @import { Colour, Ramp } from './palette.js' */

const CUT = `
  ...44444333...
  ..4343333232..
  .433433332221.
  43343333332211
  44444443333322
  23332222221110
  .233222222110.
  ..2332222110..
  ...23222210...
  ....232210....
  .....2310.....
  ......21......`;

/** An outlined gem, 16 by 14. @param {Ramp} ramp */
export function cutGem(ramp, cut = CUT) {
  return Sprite.fromGrid(cut, ramp)
    .padded()
    .outlined(mix(tone(ramp, 0), INK, 0.6));
}

/**
 * A four-pointed star.
 * @param {Sprite} target @param {number} x @param {number} y @param {number} reach @param {Colour} [colour]
 */
export function drawGlint(target, x, y, reach, colour = WHITE) {
  target.rect(x - reach, y, reach * 2 + 1, 1, colour).rect(x, y - reach, 1, reach * 2 + 1, colour);
  if (reach > 2) target.rect(x - 1, y - 1, 3, 3, colour);
  return target.dot(x, y, WHITE);
}

/** @param {Ramp} ramp @param {number} frame */
export function drawGem(ramp, frame, cut = CUT) {
  const lift = cycle([0, 1, 2, 2, 1, 0], frame);
  const gem = cutGem(ramp, cut);
  const facets = Sprite.fromGrid(cut, ramp);
  facets.each((x, y) => {
    if (Math.abs(x + y - (frame * 6 - 2)) <= 1) gem.dot(x + 1, y + 1, WHITE, facets.alphaAt(x, y) * 0.55);
  });
  const tile = new Sprite().ellipse(17, 26, 6.5 - lift * 0.7, 2.3, INK, 0.28).draw(gem, 8, 9 - lift);
  const reach = cycle([0, 0, 0, 1, 3, 2], frame);
  return reach ? drawGlint(tile, 21, 10 - lift, reach) : tile;
}

/** The burst when a gem is picked up. @param {number} frame */
export function drawSparkle(frame) {
  const stars = new Sprite();
  if (frame < 3) drawGlint(stars, 16, 15, cycle([4, 7, 2], frame));
  for (let ray = 0; frame > 0 && ray < 8; ray++) {
    const major = ray % 2 === 0;
    const distance = cycle([0, 7, 9, 11, 13, 14], frame) * (major ? 1 : 0.9);
    const x = Math.round(16 + Math.cos((ray * Math.PI) / 4) * distance);
    const y = Math.round(15 + Math.sin((ray * Math.PI) / 4) * distance);
    drawGlint(stars, x, y, cycle(major ? [0, 1, 2, 2, 1, 0] : [0, 0, 1, 1, 0, 0], frame), tone(GOLD, major ? 4 : 3));
  }
  // The amber rim keeps pale stars visible on sand and snow.
  const tile = new Sprite();
  if (frame < 2) tile.glow(16.5, 15.5, 8 + frame * 4, tone(GOLD, 4), 0.18);
  return tile.draw(stars.outlined(tone(GOLD, 1)), 0, 0, frame === 5 ? 0.5 : 1);
}
