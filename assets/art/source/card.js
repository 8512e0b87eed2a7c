import { NIGHT } from './palette.js';
import { Sprite } from './sprite.js';

/** An empty launcher card in the colour of the app's background. */
export function blankCard() {
  return new Sprite(192, 144).rect(0, 0, 192, 144, NIGHT);
}

/** An empty picture of a mode. */
export function blankModePicture() {
  return new Sprite(144, 96).rect(0, 0, 144, 96, NIGHT);
}

/** Darkens a card in bands towards its corners, which draws the eye inwards. @param {Sprite} card @param {number} step */
export function vignette(card, step) {
  return card.each((x, y) => {
    const distance = Math.hypot((x * 2) / card.width - 1, (y * 2) / card.height - 1);
    const dither = ((x + y) % 2) * 0.35;
    card.dot(x, y, NIGHT, Math.floor((distance - 0.7) * 7 + dither) * step);
  });
}
