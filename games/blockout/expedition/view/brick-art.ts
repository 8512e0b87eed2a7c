import type { BrickKind } from '../rules/catalogue';
import type { Brick } from '../rules/state';
import { paintBevel } from '../../shared/view/brick-painter';
import { type Context, css, MAGNET, NIGHT, PEARL, type Rgb, WHITE } from '../../shared/view/palette';
import { oval, paintShapes, type Shape, star } from '../../shared/view/shapes';
import { FIRE, GOLD, LEAF, STEEL, WOOD } from './colours';

const COLOURS: Readonly<Record<Exclude<BrickKind, 'clay'>, Rgb>> = {
  stone: [138, 142, 156],
  ore: [240, 178, 30],
  powder: [214, 48, 44],
  moss: [44, 132, 66],
  cart: [40, 190, 176],
  armour: [84, 100, 132],
  prism: [170, 232, 248],
  magma: [62, 28, 32],
};

/** In a box of 48 by 24 around the origin. Clay is the one with no mark. */
const MARKS: Readonly<Record<BrickKind, readonly Shape[]>> = {
  clay: [],
  stone: [[[96, 100, 118], 'M-21 0H21M-8-9V0M10-9V0M1 0V9M-15 0V9M16 0V9', 1.6]],
  ore: [
    [PEARL, 'M-5-7H5L9-2 0 8-9-2Z'],
    [WOOD, 'M-9-2H9M-3-2 0 7 3-2', 0.8],
    [WHITE, star(4, 5, 1.3, -15, -2) + star(4, 4, 1.1, 15, 3), 'flat'],
  ],
  powder: [
    [PEARL, oval(-1, 1.5, 8.4), 'flat'],
    [NIGHT, oval(-1, 1.5, 6.8), 'flat'],
    [PEARL, 'M3-3Q7-9 11-5', 1.8],
    [WHITE, oval(-3.5, -1, 1.5), 'flat'],
    [GOLD, star(6, 5, 2, 13, -4), 'flat'],
  ],
  moss: [
    [LEAF, 'M-24-12H24V-6Q20 1 16-6 12-2 8-8H-8Q-12-1-16-6-20 2-24-5Z', 'flat'],
    [[206, 250, 150], 'M-1 9V4Q-10 4-10-4-1-4 0 2 1-6 10-5 10 3 1 4V9Z'],
  ],
  cart: [
    [STEEL, 'M-17-7-13-11-7-8-1-12 6-8 12-11 17-7Z'],
    [COLOURS.cart, 'M-23-8H23L19 7H-19Z'],
    [PEARL, 'M-21-7H21M-4-3-7-.5-4 2M4-3 7-.5 4 2', 1.6],
    [STEEL, oval(-13, 7, 4) + oval(13, 7, 4)],
    [NIGHT, oval(-13, 7, 1.4) + oval(13, 7, 1.4), 'flat'],
  ],
  armour: [
    [[232, 240, 250], 'M-24 0H-16L-13 2H13L16 0H24V12H-24Z'],
    [NIGHT, [-18, -9, 0, 9, 18].map((x) => oval(x, 7, 1.6)).join(''), 'flat'],
    [STEEL, 'M-5-8 0-3 5-8', 2],
  ],
  prism: [
    [[255, 96, 150], 'M3-1 21-6', 2.4],
    [GOLD, 'M3 0H21', 2.4],
    [[60, 120, 255], 'M3 1 21 6', 2.4],
    [WHITE, 'M-21 3-3 0', 2],
    [MAGNET, 'M0-8 9 8H-9Z'],
  ],
  magma: [
    [FIRE, 'M-23-4-16 1-11-3M-16 1-17 10M23 4 16-1 10 4M16-1 18-10', 2.2],
    [FIRE, 'M0-10Q11 2 5 7 0 11-5 7-11 2 0-10Z', 'flat'],
    [GOLD, 'M0-2Q6 6 0 7-6 6 0-2Z', 'flat'],
  ],
};

/** They keep clear of the mark in the middle. */
const CRACKS = ['M7 0 11 7 6 12 9 17', 'M9 17 7 24M11 7 16 5M41 24 36 17 42 11 37 5 39 0'];

/** Whole, chipped, or about to break. */
export type Wear = 0 | 1 | 2;

export function wearOf({ hits, fullHits }: Brick): Wear {
  return hits === fullHits ? 0 : 2 * hits > fullHits ? 1 : 2;
}

export function brickColour(kind: BrickKind, clay: Rgb): Rgb {
  return kind === 'clay' ? clay : COLOURS[kind];
}

/** Paints a brick's front with its top left corner at the origin. */
export function paintBrick(
  context: Context,
  kind: BrickKind,
  clay: Rgb,
  wear: Wear,
  width: number,
  height: number,
): void {
  if (kind !== 'cart') paintBevel(context, brickColour(kind, clay), width, height);
  context.save();
  context.translate(width / 2, height / 2);
  paintShapes(context, MARKS[kind], height / 24, 2);
  context.restore();
  if (wear === 0) return;
  context.save();
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = css(NIGHT, 0.17 * wear);
  context.fillRect(0, 0, width, height);
  const cracks = CRACKS.slice(0, wear).join('');
  paintShapes(context, [[NIGHT, cracks, 1.7]], height / 24);
  context.restore();
}
