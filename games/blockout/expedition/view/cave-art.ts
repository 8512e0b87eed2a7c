import type { Zone } from '../rules/catalogue';
import { type Layout, VANISHING_X, VANISHING_Y } from '../../shared/view/layout';
import { type Context, css, grain, MAGNET, mix, NIGHT, type Rgb, shade, withStops } from '../../shared/view/palette';
import { oval, paintShapes, type Shape } from '../../shared/view/shapes';
import { paintGlow, paintRails } from '../../shared/view/sky';
import { FIRE, GOLD, IRON, LEAF, STEEL, WOOD, ZONE_PALETTES } from './colours';

// A cave is a row of ribs that run away to the light. A rib is the right half of one, mirrored for the left, in
// hundredths of the field from the vanishing point. The field's edge is at 50, and its floor at 107.

const RIB_SCALES = [0.3, 0.42, 0.58, 0.8, 1.08, 1.42];

/** `rock` is the rib's own colour, and `lit` dims any other by its distance. */
type Rib = (rock: Rgb, lit: (colour: Rgb) => Rgb, roll: (turn: number) => number) => Shape[];

/** Rock from a ragged edge outwards, with a floor. */
function cliff(roll: (turn: number) => number, roughness: number): string {
  const edge = Array.from({ length: 14 }, (_, step) => `${56 + roughness * roll(step)} ${-30 + step * 10.5}`);
  return `M900-300H60L${edge.join(' ')} 44 116 22 ${117 + 3 * roll(20)} -1 119V900H900Z`;
}

const RIBS: Readonly<Record<Zone['id'], Rib>> = {
  /** Terraces under an open sky, with ladders. */
  quarry: (rock, lit, roll) => {
    const top = 4 + 8 * roll(0);
    return [
      [rock, `M900 ${top}H76V${top + 16}H68L66 52H60L59 84H54L52 118H-1V900H900Z`, 'flat'],
      [lit(mix(rock, GOLD, 0.3)), `M900 ${top}H76M76 ${top + 16}H68M90 52H60M84 84H54`, 0.7],
      [shade(rock, -0.25), 'M70 40H200M64 66H200M72 72H200M58 100H200M82 52V66M74 84V100', 0.5],
      [lit(WOOD), `M63 50V84M67 50V84${[54, 59, 64, 69, 74, 79].map((y) => `M63 ${y}h4`).join('')}`, 0.7],
      [lit(WOOD), `M84 ${top}v-15l-16 3M84 ${top - 7}l-8-6M69 ${top - 12}v12`, 0.8],
    ];
  },
  /** Hanging roots, and toadstools that shine. */
  roots: (rock, lit, roll) => [
    [rock, cliff(roll, 9), 'flat'],
    [lit(shade(WOOD, -0.3)), `M64-30C46 10 ${72 + 8 * roll(1)} 30 59 62S66 100 50 117`, 4.5],
    [lit(shade(WOOD, -0.15)), `M60 20Q74 30 72 ${44 + 20 * roll(2)}M59 62Q50 70 53 84M80-20Q70 0 82 22T78 60`, 1.4],
    [
      lit(LEAF),
      [0, 1, 2, 3, 4].map((leaf) => oval(56 + 20 * roll(leaf + 3), 70 * roll(leaf + 9), 2, 0.9)).join(''),
      'flat',
    ],
    [lit(STEEL), 'M66 92v-6M72 94v-4', 1.1],
    [lit(MAGNET), 'M61 86q5-8 10 0ZM69 90q3-5 6 0Z', 'flat'],
  ],
  /** Pit props, lamps and rails. */
  mine: (rock, lit, roll) => [
    [rock, cliff(roll, 6), 'flat'],
    [lit(WOOD), 'M55 118V-12H-1V-17H66V-12H60V118ZM55 4 39-12H45L55-2Z', 'flat'],
    [lit(shade(WOOD, -0.4)), 'M58.8-12V118M55 30h5M55 80h5M60 22h6v4', 0.8],
    [lit(IRON), 'M62.5 27.5 66 25l3.5 2.5v7h-7Z', 'flat'],
    [shade(lit(GOLD), 0.3), 'M63.4 28h2.3v5.6h-2.3ZM66.3 28h2.3v5.6h-2.3Z', 'flat'],
    [lit(shade(WOOD, -0.2)), 'M0 121H24M0 136H27', 2.5],
    [lit(shade(STEEL, -0.3)), 'M16 118 22.5 166', 1.2],
  ],
  /** Fluted columns, arches and crystals. */
  vault: (rock, lit) => [
    [rock, 'M900-300H-1V-26Q50-24 56 14V118H-1V900H900Z', 'flat'],
    [shade(rock, 0.14), 'M56 18H68V110H56ZM53 12H71V17H53ZM53 111H71V118H53Z', 'flat'],
    [shade(rock, -0.35), 'M59 21V107M62 21V107M65 21V107', 0.8],
    [lit(GOLD), 'M0-26Q50-24 56 12M54 18H70M54 110H70M0 118H53', 0.6],
    [lit(MAGNET), 'M74 44l3 7-3 7-3-7Z', 'flat'],
  ],
  /** Fangs of basalt, and lava. */
  core: (rock, lit, roll) => [
    [rock, cliff(roll, 14), 'flat'],
    [rock, 'M36-40 46 6 52-16 57 26 66-40ZM40 120 47 92 51 106 56 76 66 120Z', 'flat'],
    [
      lit(FIRE),
      `M72-20 68 8 75 24 ${66 + 6 * roll(1)} 48 74 70 68 92 72 116 40 122 20 120 0 124M75 24 88 34M74 70 86 80`,
      1.5,
    ],
    [lit(GOLD), `M68 8 75 24 ${66 + 6 * roll(1)} 48 74 70 68 92`, 0.45],
  ],
};

/** Where a rib's lamp, toadstool, crystal or lava lights the rock around it. */
const LAMPS: Readonly<Record<Zone['id'], readonly [x: number, y: number, colour: Rgb]>> = {
  quarry: [66, 16, FIRE],
  roots: [67, 87, MAGNET],
  mine: [66, 30, GOLD],
  vault: [74, 51, MAGNET],
  core: [72, 70, FIRE],
};

function paintLamplight(context: Context, zone: Zone['id'], scale: number): void {
  const [x, y, colour] = LAMPS[zone];
  context.scale(scale / 100, scale / 100);
  context.fillStyle = withStops(
    context.createRadialGradient(x, y, 0, x, y, 22),
    [0, css(colour, 0.3 * scale)],
    [0.35, css(colour, 0.09 * scale)],
    [1, css(colour, 0)],
  );
  context.fillRect(x - 22, y - 22, 44, 44);
}

export function paintCave(context: Context, layout: Layout, zone: Zone['id']): void {
  const { width, height, left, top, side, span } = layout;
  const { light, rock } = ZONE_PALETTES[zone];
  context.fillStyle = css(mix(rock, light, 0.2));
  context.fillRect(0, 0, width, height);
  context.setTransform(side, 0, 0, side, left, top);
  paintGlow(context, 1.2, 0.5, css(light, 0.8), css(light, 0));
  RIB_SCALES.forEach((scale, rib) => {
    const nearness = rib / (RIB_SCALES.length - 1);
    const colour = shade(mix(rock, light, 0.22 * (1 - nearness) ** 2), -0.5 * nearness);
    for (const way of [-1, 1]) {
      context.save();
      context.translate(VANISHING_X, VANISHING_Y);
      context.scale(way * span, 1);
      const roll = (turn: number): number => grain(rib * 100 + way * 25 + turn);
      // What lies behind the field is dim, so that nothing there is taken for a thing in play.
      const lit = (own: Rgb): Rgb => mix(colour, own, scale > 1 ? 0.65 : 0.3);
      paintShapes(context, RIBS[zone](colour, lit, roll), scale / 100);
      paintLamplight(context, zone, scale);
      context.restore();
    }
  });
  paintGlow(context, 0.5, 0.26, css(light, 0.7), css(light, 0));
  paintGlow(context, 0.14, 0.08, css(shade(light, 0.85)), css(light, 0));
  context.fillStyle = withStops(
    context.createLinearGradient(0, 0, 0, 0.4),
    [0, css(NIGHT, 0.1)],
    [1, css(NIGHT, 0.35)],
  );
  context.fillRect((1 - span) / 2, 0, span, 1);
  context.fillStyle = withStops(
    context.createRadialGradient(0.5, 0.2, 0.55 * span, 0.5, 0.2, 1.45 * span),
    [0, css(NIGHT, 0)],
    [1, css(NIGHT, 0.7)],
  );
  context.fillRect(-left / side, -top / side, width / side, height / side);
  context.resetTransform();
  paintRails(context, layout, light);
}
