import { blankModePicture, vignette } from '../../source/card.js';
import { drawGem, drawGlint } from '../../source/gem.js';
import { BLUE, GOLD, RED, tone } from '../../source/palette.js';
import { drawCaughtHero, drawWalkingHero } from './hero.js';
import { drawLandscape } from './landscape.js';
import { drawBox } from './pieces.js';
import { FOREST } from './worlds.js';

/** @param {import('../../source/sprite.js').Sprite} hero @param {import('../../source/palette.js').Ramp} ramp */
function dyed(hero, ramp) {
  return hero.each((x, y) => {
    const shade = RED.indexOf(hero.colourAt(x, y));
    if (shade >= 0) hero.dot(x, y, tone(ramp, shade), hero.alphaAt(x, y));
  });
}

/** One hero kicks a box into another, whose gems fly towards a third. */
export function drawRush() {
  const picture = blankModePicture().draw(drawLandscape(FOREST, ['111111', '00000g', 'g00000', '100011']), -16, -18);
  picture
    .draw(drawWalkingHero('right', 0), 2, 36)
    .draw(drawBox(0), 44, 36)
    .draw(dyed(drawCaughtHero(1), BLUE), 68, 30);
  for (const y of [45, 52, 59]) picture.rect(34, y, 11, 1, 0xffffff, 0.8);
  picture.draw(drawGem(FOREST.gem, 0), 62, 4).draw(drawGem(FOREST.gem, 2), 90, 10).draw(drawGem(FOREST.gem, 4), 88, 54);
  picture.draw(dyed(drawWalkingHero('left', 3), GOLD), 110, 42);
  return vignette(drawGlint(picture, 74, 46, 5), 0.08);
}
