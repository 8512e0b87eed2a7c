import { BLUE, CYAN, GOLD, MAPLE, RED, STONE, WHITE, tone } from '../../source/palette.js';
import { Sprite, strip } from '../../source/sprite.js';

// Each medal has a shape of its own, so that they differ without colour vision. Letters are the ribbon.
const STAR = `
  ..RRr....RRr..
  ...RRr44RRr...
  ....Rr43Rr....
  .....4432.....
  .....4332.....
  44444433233332
  .333343322221.
  ..3333422221..
  ...33322221...
  ...33321221...
  ..4332112221..
  ..4321..1221..
  .4321....1121.
  .21........11.`;

const DISC = `
  ..RRr....RRr..
  ...RRr..RRr...
  ....RRrRRr....
  .....4443.....
  ...44333332...
  ...43222231...
  ..4324334321..
  ..4324234221..
  ..4324234221..
  ..3324234221..
  ...32323321...
  ...23333211...
  .....2111.....`;

const SHIELD = `
  ..RRr....RRr..
  ...RRr..RRr...
  ....RRrRRr....
  .444444444443.
  .433333333321.
  .433443344221.
  .433144441221.
  .433314412221.
  .433331122221.
  ..3333322221..
  ...23332211...
  .....2211.....`;

/** @param {string} grid @param {import('../../source/palette.js').Ramp} metal @param {import('../../source/palette.js').Ramp} ribbon */
function drawMedal(grid, metal, ribbon) {
  return new Sprite(16).draw(Sprite.fromGrid(grid, metal, { R: tone(ribbon, 2), r: tone(ribbon, 1) }), 1, 1).outlined();
}

export function drawMedals() {
  return strip([
    drawMedal(STAR, GOLD, RED),
    drawMedal(DISC, [...STONE.slice(1), WHITE], BLUE),
    drawMedal(SHIELD, MAPLE.slice(1), CYAN),
  ]);
}
