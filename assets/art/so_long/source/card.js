import { blankCard, vignette } from '../../source/card.js';
import { drawGlint } from '../../source/gem.js';
import { GOLD, tone } from '../../source/palette.js';
import { dice } from '../../source/sequence.js';
import { drawLandscape } from './landscape.js';
import { FOREST } from './worlds.js';

const GLADE = `
  1111111
  111g0E1
  1C0Pg01
  1g10C01
  1111g11`;

export function drawSoLongCard() {
  const card = blankCard().draw(drawLandscape(FOREST, GLADE.trim().split(/\s+/)), -16, -6);
  vignette(card.glow(160, 46, 30, tone(GOLD, 3), 0.06), 0.08);
  const roll = dice(8);
  for (let firefly = 0; firefly < 9; firefly++) {
    const [x, y] = [8 + firefly * 21 + roll(0, 8), firefly % 2 ? roll(124, 136) : roll(8, 20)];
    drawGlint(card.glow(x + 0.5, y + 0.5, 4, tone(GOLD, 3), 0.12), x, y, roll(0, 1), tone(GOLD, 3));
  }
  return card;
}
