import { CYAN, GOLD, INK, RED, SKIN, STONE, WHITE, WOOD, mix, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @typedef {'up' | 'down' | 'left' | 'right'} Facing */
/** @typedef {{ sink: number, stride: number, flutter: number, blink: boolean, dazed?: boolean }} Pose */

/** @type {Facing[]} */
export const FACINGS = ['up', 'down', 'left', 'right'];

// Digits in the grids are shades of the cloak.
const COLOURS = {
  h: mix(tone(STONE, 4), WHITE, 0.7),
  H: tone(STONE, 3),
  s: tone(SKIN, 2),
  S: tone(SKIN, 1),
  p: tone(SKIN, 0),
  e: INK,
  E: INK,
  t: tone(CYAN, 1),
  T: tone(CYAN, 0),
  l: tone(WOOD, 4),
  b: tone(WOOD, 3),
  B: tone(WOOD, 1),
  g: tone(GOLD, 3),
  G: tone(GOLD, 1),
};

const FRONT = {
  head: `
    ........3332........
    ......33433222......
    .....3443322222.....
    ....334322222221....
    ...33321111112221...
    ...3321hhhhhH1221...
    s..321hhhhhhhH121..s
    ss.31hhhHhhHhhH11.sS
    .sss0hHSShHSSSH0sSS.
    ..Sp0HsEssssEsH0pS..
    ...20HsessssesH01...
    ...210pssssssp011...
    ....110SssssS011....`,
  body: `
    .....2332gg2221.....
    ....33222GG22211....
    ...3321bttttT1211...
    ...321ttbbtTTT111...
    ...320ttttbbTT011...
    ..3220BBBggBlll011..
    ..2210ttttTTbgb011..
    ..gg00tttTTTBBB0GG..`,
};

const BACK = {
  head: `
    ........3332........
    ......33433222......
    .....3443322222.....
    ....334332222221....
    ...33333222222221...
    ...33332222222211...
    s..33322232222211..s
    ss.33222232122211.sS
    .sS32222232122111SS.
    ..S22222232121111S..
    ...22222222111111...
    ...12222222111110...
    ....111122111100....`,
  body: `
    .....2000gG0001.....
    ....33222GG22211....
    ...33232222212211...
    ...32232222212211...
    ..lll2322122122111..
    ..bbb2322122122111..
    ..BB22222122112111..
    ..gggggggGggGGGGGG..`,
};

const SIDE = {
  head: `
    .......33332........
    .....334433222......
    ...33344322222221...
    .33333322222221111..
    332333222222211hhhh.
    g.232222222211hhhhh.
    G..2s22222211hhhHhH.
    ...2ss222210hHSShS..
    ...22sss2210HssEss..
    ...122SssS00Hssesss.
    ...1122SpS00Hspsss..
    ....11111100SsssS...
    ......111110SSS.....`,
  body: `
    .......233222g......
    ......3322221Gt.....
    .....3322221btt.....
    .....322221bttT.....
    ....322221bbttT.....
    ....3221lllBBgB.....
    ...32211bgbtttT.....
    ...gggGGBBBttTT.....`,
};

const DAZED_FACE = 'esessese sesssses esessese';

const LEFT = 6;
const HEAD_TOP = 3;
const BODY_TOP = 16;
const SOLE = 27;

/** @param {Sprite} figure @param {number} x @param {number} lift @param {string} boot */
function drawLeg(figure, x, lift, boot) {
  figure.rect(x, SOLE - 5, 3, 3, tone(STONE, 0)).draw(Sprite.fromGrid(boot, WOOD), x, SOLE - 2 - lift);
}

/** @param {Sprite} figure @param {number} x @param {number} y */
function drawHand(figure, x, y) {
  figure.draw(Sprite.fromGrid('22 21', SKIN), x, y);
}

/** @param {Facing} facing @param {Pose} pose */
function drawHero(facing, { sink, stride, flutter, blink, dazed }) {
  const sideways = facing === 'left' || facing === 'right';
  const parts = sideways ? SIDE : facing === 'up' ? BACK : FRONT;
  const colours = blink ? { ...COLOURS, E: COLOURS.s } : COLOURS;
  const figure = new Sprite();
  if (sideways) {
    drawLeg(figure, 15 - stride * 1.5, stride > 1 ? 1 : 0, '22.. 111. 1111');
    drawLeg(figure, 15 + stride * 1.5, stride < -1 ? 1 : 0, '443. 332. 2222');
  } else {
    drawLeg(figure, 12, Math.max(0, stride), '443 332 221');
    drawLeg(figure, 17, Math.max(0, -stride), '433 322 211');
  }
  // Only the cloak's lower rows swing; in profile it streams out behind.
  const body = Sprite.fromGrid(parts.body, RED, colours);
  body.each((x, y) => {
    const swing = y < 5 ? 0 : sideways ? -Math.abs(flutter) * (y > 5 ? 2 : 1) : flutter;
    if (sideways || y < 5) figure.dot(LEFT + x, BODY_TOP + sink + y, body.colourAt(x, y), body.alphaAt(x, y));
    if (!sideways || x < 8) figure.dot(LEFT + x + swing, BODY_TOP + sink + y, body.colourAt(x, y), body.alphaAt(x, y));
  });
  const swing = Math.sign(stride);
  if (sideways) drawHand(figure, 17 - stride, 19 + sink);
  if (facing === 'down') {
    drawHand(figure, 9, 20 + sink + swing);
    drawHand(figure, 21, 20 + sink - swing);
  }
  figure.draw(Sprite.fromGrid(parts.head, RED, colours), LEFT, HEAD_TOP + sink);
  if (dazed) figure.draw(Sprite.fromGrid(DAZED_FACE, RED, COLOURS), LEFT + 6, HEAD_TOP + sink + 8);
  const shadow = new Sprite().ellipse(17, 28, 9, 3, INK, 0.16).ellipse(17, 28, 7, 2, INK, 0.18);
  return shadow.draw((facing === 'left' ? figure.mirrored() : figure).outlined());
}

/** @param {Facing} facing @param {number} frame */
export function drawWalkingHero(facing, frame) {
  return drawHero(facing, {
    sink: cycle([0, -1, -1], frame),
    stride: cycle([2, 1, 0, -2, -1, 0], frame),
    flutter: cycle([1, 1, 0, -1, -1, 0], frame),
    blink: false,
  });
}

/** @param {Facing} facing @param {number} frame */
export function drawIdleHero(facing, frame) {
  return drawHero(facing, {
    sink: cycle([0, 0, 0, 1, 1, 1], frame),
    stride: facing === 'left' || facing === 'right' ? 1 : 0,
    flutter: 0,
    blink: frame === 4,
  });
}

/** Starts up, then drops to the ground and stays there. @param {number} frame */
export function drawCaughtHero(frame) {
  const sink = cycle([-2, -2, 0, 3, 5, 4], frame);
  const hero = drawHero('down', { sink, stride: 0, flutter: 0, blink: false, dazed: true });
  if (sink < 3) return hero;
  const sole = Sprite.fromGrid('.43. 4432 4322 .21.', WOOD).padded().outlined();
  return hero.draw(sole, 8, 25).draw(sole, 18, 25);
}
