import { PICK_UPS, type PickUpKind } from '../rules/catalogue';
import type { Hazard } from '../rules/state';
import { HEART } from '../../shared/view/brick-painter';
import { type Context, MAGNET, NIGHT, PEARL, type Rgb, shade, WHITE } from '../../shared/view/palette';
import { oval, paintShapes, type Shape, star } from '../../shared/view/shapes';
import { DANGER, FIRE, GOLD, LEAF, STEEL, WOOD } from './colours';

/** Symbols are in a box of 18 by 18 around the origin. */
export const PICK_UP_LOOKS: Readonly<Record<PickUpKind, { readonly colour: Rgb; readonly symbol: string }>> = {
  split: { colour: MAGNET, symbol: oval(0, -4.5, 3.4) + oval(-4.8, 3.6, 3.4) + oval(4.8, 3.6, 3.4) },
  life: { colour: [255, 170, 214], symbol: HEART },
  laser: { colour: [190, 160, 255], symbol: 'M-4.5-9-2-4V3H-7V-4ZM4.5-9 7-4V3H2V-4ZM-8 5H8V8H-8Z' },
  catch: { colour: LEAF, symbol: `M-8-4H-4.5V0A4.5 4.5 0 0 0 4.5 0V-4H8V0A8 8 0 0 1-8 0Z${oval(0, -4, 3)}` },
  wide: { colour: [110, 176, 255], symbol: 'M-10 0-3.5-6V-2H3.5V-6L10 0 3.5 6V2H-3.5V6Z' },
  fire: { colour: [255, 168, 72], symbol: 'M1-10Q2-4 6-1 9 8 0 9-9 8-6-2L-3 1Q-4-6 1-10Z' },
  drill: { colour: STEEL, symbol: 'M0-10 2.6-4-3.2-2ZM3.3-2.4 4.8 1.2-5.6 4-4-.2ZM5.5 2.8 7 7H-7L-6.4 5.6Z' },
  dynamite: { colour: GOLD, symbol: star(8, 9.5, 4.4) },
  slow: { colour: [170, 240, 214], symbol: 'M-6-8H6V-5L1.5 0 6 5V8H-6V5L-1.5 0-6-5Z' },
  net: { colour: PEARL, symbol: 'M-5-8h2.6V8H-5ZM2.4-8H5V8H2.4ZM-8-5H8v2.6H-8ZM-8 2.4H8V5H-8Z' },
  narrow: { colour: DANGER, symbol: 'M-9-6-1.5 0-9 6ZM9-6 1.5 0 9 6ZM-1-7H1V7H-1Z' },
  rush: { colour: DANGER, symbol: 'M-7-8 0-3 7-8V-3L0 2-7-3ZM-7-1 0 4 7-1V4L0 9-7 4Z' },
};

/** A helpful pick-up is a bright coin with a dark symbol, and a harmful one is dark in a ring of red spikes. */
export function paintPickUp(context: Context, kind: PickUpKind, size: number): void {
  const { colour, symbol } = PICK_UP_LOOKS[kind];
  const shapes: Shape[] = PICK_UPS[kind].harmful
    ? [
        [colour, star(10, 17, 12)],
        [shade(colour, -0.8), oval(0, 0, 11), 'flat'],
        [WHITE, symbol, 'flat'],
      ]
    : [
        [WHITE, oval(0, 0, 14)],
        [colour, oval(0, 0, 12.4), 'flat'],
        [NIGHT, symbol, 'flat'],
      ];
  paintShapes(context, shapes, size / 36, 2);
}

const HAZARDS: Readonly<Record<Hazard['kind'], readonly Shape[]>> = {
  clod: [
    [WOOD, 'M-10-5-3-11 7-9 11 0 6 10-6 9-11 3Z'],
    [NIGHT, oval(-3, -2, 2) + oval(4, 3, 1.6), 'flat'],
  ],
  seed: [
    [LEAF, 'M0-13Q16 4 0 11-16 4 0-13Z'],
    [NIGHT, 'M0-6V7', 1.6],
  ],
  cog: [
    [STEEL, star(8, 13, 8.5)],
    [NIGHT, oval(0, 0, 3.5), 'flat'],
  ],
  shard: [
    [[232, 200, 255], 'M0-14 8 0 0 14-8 0Z'],
    [NIGHT, 'M0-10V10', 1],
  ],
  ember: [
    [FIRE, oval(0, 0, 10)],
    [GOLD, star(5, 7, 3.5), 'flat'],
  ],
};

/** Every hazard has red spikes, as harmful pick-ups do. */
export function paintHazard(context: Context, kind: Hazard['kind'], size: number): void {
  paintShapes(context, [[DANGER, star(7, 22, 12)], ...HAZARDS[kind]], size / 48, 2.5);
}
