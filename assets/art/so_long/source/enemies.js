import { BLUE, GOLD, INK, MAPLE, PURPLE, RED, SNOW, STONE, WHITE, WOOD, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @import { Facing } from './hero.js' */

// Each has an outline of its own: the crab is wide, the guard tall, the slime low, and the wraith horned and afloat.
const SHELL = [...MAPLE.slice(2), tone(GOLD, 3)];
const SHROUD = [tone(STONE, 2), tone(SNOW, 0), tone(SNOW, 3), tone(SNOW, 4), WHITE];
const COLOURS = {
  k: INK,
  w: WHITE,
  y: tone(GOLD, 3),
  Y: tone(GOLD, 1),
  r: tone(RED, 3),
  R: tone(RED, 2),
  a: tone(BLUE, 3),
  b: tone(BLUE, 2),
  B: tone(BLUE, 1),
};

/** @param {Sprite} figure @param {number} reach Half the width of its shadow. */
export function grounded(figure, reach) {
  const shadow = new Sprite().ellipse(17, 28, reach, 3, INK, 0.16).ellipse(17, 28, reach - 2, 2, INK, 0.18);
  return shadow.draw(figure.outlined());
}

const PINCERS = [
  '.43...3. 443...32 432...32 432..321 33222221 .322211. ..2110..',
  '..43.3.. .443.32. 4432.321 4332.321 33222221 .322211. ..2110..',
];

/** The sideways patrol, a crab that leads with its big claw. @param {Facing} facing @param {number} frame */
export function drawCrab(facing, frame) {
  const bob = cycle([0, -1, 0], frame);
  const crab = new Sprite();
  for (const [index, x] of [5, 9, 19, 23].entries()) {
    const leg = Sprite.fromGrid('..22 .21. 21.. 21.. 1...', SHELL);
    crab.draw(x < 16 ? leg : leg.mirrored(), x, 22 + (index % 3 ? 1 : 0) - ((frame + index) % 2));
  }
  crab.rect(23, 15 + bob, 3, 4, tone(SHELL, 1)).rect(5, 18 + bob, 3, 2, tone(SHELL, 1));
  crab.rect(12, 12 + bob, 2, 4, tone(SHELL, 1)).rect(17, 12 + bob, 2, 4, tone(SHELL, 1));
  crab.ball(15.5, 20 + bob, 9, 5.6, SHELL);
  crab.draw(Sprite.fromGrid('k.....k .kkkkk. ..w.w..', SHELL, COLOURS), 14, 19 + bob);
  for (const x of [10, 16]) crab.draw(Sprite.fromGrid('.www. wwwkk wwwkk .www.', SHELL, COLOURS), x, 9 + bob);
  crab.draw(Sprite.fromGrid(cycle(PINCERS, Math.floor(frame / 3)), SHELL), 23, 9 + bob);
  crab.draw(Sprite.fromGrid('4..3 4.32 3321 .21.', SHELL), 2, 15 - bob);
  return grounded(facing === 'left' ? crab.mirrored() : crab, 12);
}

const GUARD_FRONT = `
  .....abb......
  ....abbbB.....
  .....bBB......
  ....444332....
  ...44443322...
  ..4443333221..
  ..4433333221..
  ..4kkkkkkkk1..
  ..3kyykkyyk1..
  ..3332kk2211..
  ..3332kk2211..
  ...322kk211...
  .443111111332.
  4433abbbbB3221
  3321abyybB2211
  .21.byyyYB.11.
  .43.bbyYBB.32.
  .32.YYyyYY.21.
  ....bbbBBB....
  ....bbBBBB....`;
const GUARD_BACK = `
  .....abb......
  ....abbbB.....
  ....abbbB.....
  ....4abB32....
  ...44abB322...
  ..4443bB3221..
  ..4433bB3221..
  ..43333B2221..
  ..3333322211..
  ..2222221111..
  ..3333222211..
  ...32222111...
  .44yyyyYYYY32.
  443abbbbbBB221
  332abbBbbBB211
  .21abbBbbBB11.
  .4abbbBbbBBB2.
  .3abbBbbbBBB1.
  ..abbBbbbBBB..
  ..yyyyyYYYYY..`;

/** The upright patrol, a guard with a spear. @param {Facing} facing @param {number} frame */
export function drawGuard(facing, frame) {
  const bob = cycle([0, -1, -1], frame);
  const stride = cycle([2, 1, 0, -2, -1, 0], frame);
  const guard = new Sprite();
  const boot = Sprite.fromGrid('110 110 321 432 321', STONE);
  guard.draw(boot, 12, 23 - Math.max(0, stride)).draw(boot, 17, 23 - Math.max(0, -stride));
  const spear = facing === 'up' ? 24 : 6;
  guard.rect(spear, 8 + bob, 1, 19, tone(WOOD, 4)).rect(spear + 1, 8 + bob, 1, 19, tone(WOOD, 2));
  guard.draw(Sprite.fromGrid('.4.. .43. .43. 4432 4432 .32. yyYY', STONE, COLOURS), spear - 1, 3 + bob);
  guard.draw(Sprite.fromGrid(facing === 'up' ? GUARD_BACK : GUARD_FRONT, STONE, COLOURS), 9, 3 + bob);
  guard.draw(Sprite.fromGrid('443 321', STONE), facing === 'up' ? 23 : 6, 18 + bob);
  return grounded(guard, 9);
}

/** The wanderer, a slime that looks where it is going. @param {Facing} facing @param {number} frame */
export function drawSlime(facing, frame) {
  const stretch = cycle([0, 1, 2, 1, 0, -1], frame);
  const lean = { left: -1, right: 1, up: 0, down: 0 }[facing];
  const top = 12 - stretch;
  const slime = new Sprite().ellipse(16, 25, 12 - stretch, 3, tone(PURPLE, 1));
  slime.draw(Sprite.fromGrid('..43 .43. 432. 3322', PURPLE), 14 - lean * 2, top - 3);
  slime.ball(16, (top + 28) / 2, 10.5 - stretch * 0.6, (28 - top) / 2, PURPLE);
  slime.draw(Sprite.fromGrid('.ww ww. w..', PURPLE, COLOURS), 10, top + 3);
  if (facing === 'up') return grounded(slime.draw(Sprite.fromGrid('33... 33..3 ..3..', PURPLE), 16, top + 7), 12);
  const eye = Sprite.fromGrid(lean ? '.ww. wwww wwkk wwkk .ww.' : '.ww. wwww wkkw wkkw .ww.', PURPLE, COLOURS);
  for (const x of [11, 17]) slime.draw(lean < 0 ? eye.mirrored() : eye, x + lean * 3, top + 5);
  slime.draw(Sprite.fromGrid('0..0 .00.', PURPLE), 14 + lean * 4, top + 11);
  return grounded(slime, 12);
}

const WRAITH_FACE = `
  kk........kk
  kkkk....kkkk
  kRrkk..kkrRk
  kRryk..kyrRk
  .kkk....kkk.
  ............
  ..kkkkkkkk..
  ..kwkwwkwk..
  ...kkkkkk...`;

/** The chaser, a wraith that keeps its eyes on the hero. @param {Facing} facing @param {number} frame */
export function drawWraith(facing, frame) {
  const lift = cycle([0, 1, 2, 2, 1, 0], frame);
  const wraith = new Sprite();
  for (let x = 8; x < 24; x++) {
    const hem = cycle([0, 1, 3, 4, 2, 1], x + frame);
    wraith.rect(x, 15 - lift, 1, 7 + hem, tone(SHROUD, x < 11 ? 3 : x < 20 ? 2 : 1));
    wraith.dot(x, 21 + hem - lift, tone(SHROUD, x < 20 ? 1 : 0));
  }
  const horn = Sprite.fromGrid('3... 32.. 321. 3221 .221 ..11', RED);
  wraith.draw(horn, 6, 3 - lift).draw(horn.mirrored(), 22, 3 - lift);
  const arm = Sprite.fromGrid('4.4.. 4433. .3333 ..222', SHROUD);
  wraith.draw(arm, 3, 14).draw(Sprite.fromGrid('..2.2 .2221 2211. 111..', SHROUD), 24, 14);
  wraith.ball(16, 13 - lift, 8.6, 8, SHROUD.slice(1));
  const [x, y] = /** @type {const} */ ({ left: [8, 10], right: [12, 10], up: [10, 8], down: [10, 11] })[facing];
  return grounded(wraith.draw(Sprite.fromGrid(WRAITH_FACE, SHROUD, COLOURS), x, y - lift), 7 - lift / 2);
}
