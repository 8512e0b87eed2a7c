import type { BossKind } from '../rules/catalogue';
import { MAGNET, NIGHT, PEARL, type Rgb, shade, WHITE } from '../../shared/view/palette';
import { oval, type Shape, star } from '../../shared/view/shapes';
import { DANGER, FIRE, GOLD, IRON, LEAF, STEEL, WOOD } from './colours';

// Shapes are in thousandths of the field, around the boss's centre. Each fills the box that balls bounce off.

const FUR: Rgb = [124, 96, 108];
const SKIN: Rgb = [255, 160, 164];
const BOILER: Rgb = [52, 150, 140];
const BRASS: Rgb = [228, 170, 66];
const MARBLE: Rgb = [168, 160, 208];
const SCALES: Rgb = [204, 52, 44];
const SANDSTONE: Rgb = [176, 140, 112];
const CHITIN: Rgb = [92, 60, 128];
const WING: Rgb = [104, 84, 150];

/** A shape and its mirror image. Every pair of numbers in `points` is a corner. */
function paired(...points: number[]): string {
  return `M${points.join(' ')}ZM${points.map((value, index) => (index % 2 ? value : -value)).join(' ')}Z`;
}

function pairedOvals(x: number, y: number, across: number, down = across): string {
  return oval(x, y, across, down) + oval(-x, y, across, down);
}

const WEAVER_LEGS = [1, -1]
  .map((way) =>
    [
      [40, -6, 92, -60, 120, -30],
      [40, 8, 98, -24, 122, 14],
      [38, 20, 90, 12, 110, 52],
      [32, 32, 66, 36, 78, 66],
    ]
      .map((leg) => `M${leg.map((value, index) => (index % 2 ? value : way * value)).join(' ')}`)
      .join(''),
  )
  .join('');

const FIGURES: Readonly<Record<BossKind, (eyes: Rgb | null) => Shape[]>> = {
  mole: (eyes) => [
    [FUR, 'M-88 56Q-96-44 0-50 96-44 88 56Z'],
    [shade(FUR, 0.35), oval(0, 28, 42, 27), 'flat'],
    [GOLD, 'M-62-30Q-56-66 0-66T62-30L76-22H-76Z'],
    [IRON, oval(0, -46, 16)],
    [[255, 252, 210], oval(0, -46, 11), 'flat'],
    [NIGHT, 'M-78-4H78', 7],
    [BRASS, pairedOvals(28, -3, 18, 15)],
    [eyes ?? [200, 240, 255], pairedOvals(28, -3, 13, 10.5), 'flat'],
    [NIGHT, pairedOvals(25, 0, 5), 'flat'],
    [WHITE, paired(1, 30, 11, 30, 10, 48, 1, 48)],
    [NIGHT, 'M-24 30Q-10 36 0 28 10 36 24 30M18 20 50 16M18 24 48 28M-18 20-50 16M-18 24-48 28', 2],
    [SKIN, oval(0, 18, 15, 11)],
    [PEARL, paired(54, 40, 54, 66, 66, 46, 74, 69, 82, 46, 96, 64, 98, 36)],
    [SKIN, pairedOvals(76, 35, 24, 15)],
  ],
  heartwood: (eyes) => [
    [WOOD, 'M-70-40H70L76 26Q90 58 128 62L122 80 80 70 66 84 36 72 0 86-36 72-66 84-80 70-122 80-128 62Q-90 58-76 26Z'],
    [WOOD, paired(68, 6, 108, -6, 122, -40, 132, -36, 122, 10, 72, 32)],
    [shade(WOOD, -0.45), 'M-60 10Q-58 48-84 62M60 10Q58 48 84 62M-44 40-50 66M44 40 50 66', 3],
    [shade(LEAF, -0.45), pairedOvals(98, -42, 34, 25) + pairedOvals(52, -50, 42, 31)],
    [shade(LEAF, -0.2), oval(0, -60, 44, 28) + pairedOvals(70, -62, 26, 17)],
    [SKIN, pairedOvals(96, -44, 5) + pairedOvals(36, -56, 4) + oval(6, -74, 4), 'flat'],
    [NIGHT, paired(10, 2, 52, -16, 50, 10, 22, 14), 'flat'],
    [eyes ?? GOLD, pairedOvals(33, 3, 8, 7), 'flat'],
    [NIGHT, 'M-34 38-22 24-12 31 0 23 12 31 22 24 34 38 24 62 10 68H-10L-24 62Z', 'flat'],
    [[255, 96, 128], 'M0 64C-28 44-13 28 0 41 13 28 28 44 0 64Z', 'flat'],
  ],
  engine: (eyes) => [
    [IRON, paired(76, -30, 70, -66, 108, -66, 102, -30)],
    [BRASS, `${paired(66, -72, 112, -72, 112, -62, 66, -62)}M-24-40Q0-76 24-40Z`],
    [BOILER, 'M-112-42H112Q138-42 138-4T112 34H-112Q-138 34-138-4T-112-42Z'],
    [BRASS, paired(70, -43, 80, -43, 80, 35, 70, 35)],
    [PEARL, pairedOvals(108, -8, 14)],
    [DANGER, 'M108-8 115-16M-108-8-112-18', 3],
    [eyes ?? [255, 244, 170], paired(10, -16, 56, -32, 54, -8, 18, -5)],
    [NIGHT, pairedOvals(33, -14, 5), 'flat'],
    [FIRE, 'M-50 5H50L42 30H-42Z'],
    [NIGHT, 'M-30 5V30M-15 5V30M0 5V30M15 5V30M30 5V30', 4],
    [IRON, 'M-140 32H140V42H-140Z'],
    [STEEL, 'M-50 36H50L30 57H-30Z'],
    [STEEL, star(10, 22, 17, 100, 37) + star(10, 22, 17, -100, 37)],
    [BRASS, pairedOvals(100, 37, 8)],
  ],
  warden: (eyes) => [
    [shade(MARBLE, -0.35), 'M-84-10H84L70 58 0 78-70 58Z'],
    [MARBLE, paired(52, -26, 96, -36, 104, -66, 113, -22, 110, 22, 62, 16)],
    [MARBLE, paired(76, 30, 108, 30, 110, 68, 72, 68)],
    [BRASS, paired(74, 26, 111, 26, 111, 38, 74, 38)],
    [BRASS, 'M-48-50-56-84-26-66 0-92 26-66 56-84 48-50Z'],
    [MARBLE, 'M-48-56H48L52 0 24 26H-24L-52 0Z'],
    [NIGHT, 'M-40-38 0-28 40-38V-16L7-9V20H-7V-9L-40-16Z', 'flat'],
    [eyes ?? MAGNET, paired(10, -25, 34, -31, 34, -20, 10, -16), 'flat'],
    [BRASS, oval(0, 50, 20)],
    [NIGHT, `${oval(0, 45, 6)}M0 42-7 62H7Z`, 'flat'],
    [MAGNET, 'M-58 32-48 48-32 54M58 32 48 48 32 54M0-64V-74', 4],
  ],
  wyrm: (eyes) => [
    [FIRE, paired(56, -24, 108, -30, 90, -8, 108, 8, 86, 18, 98, 42, 44, 30)],
    [PEARL, paired(28, -46, 62, -68, 96, -88, 80, -52, 60, -24)],
    [GOLD, 'M-18-52 0-80 18-52Z'],
    [SCALES, 'M0-60Q58-60 74-16L54 30 34 62 0 70-34 62-54 30-74-16Q-58-60 0-60Z'],
    [shade(SCALES, -0.45), 'M-18-44 0-34 18-44M-12-30 0-22 12-30M-62-34-12-10M62-34 12-10', 4],
    [eyes ? WHITE : GOLD, paired(16, -6, 58, -26, 52, -4, 30, 2)],
    [eyes ?? NIGHT, pairedOvals(38, -8, 3.5, 8), 'flat'],
    [NIGHT, `M-44 24Q0 34 44 24L26 58H-26Z${pairedOvals(10, 15, 4, 3)}`, 'flat'],
    [FIRE, oval(0, 48, 19, 10), 'flat'],
    [GOLD, oval(0, 50, 9, 5), 'flat'],
    [WHITE, paired(38, 25, 28, 50, 22, 28) + paired(16, 28, 10, 40, 4, 29), 'flat'],
  ],
  golem: (eyes) => [
    [shade(SANDSTONE, -0.3), 'M-72-30H72L58 56 30 76H-30L-58 56Z'],
    [SANDSTONE, paired(50, -44, 92, -58, 120, -30, 114, 6, 66, 2)],
    [shade(SANDSTONE, -0.15), paired(84, 6, 112, 8, 116, 30, 82, 30)],
    [SANDSTONE, paired(72, 28, 120, 28, 124, 62, 108, 76, 80, 76, 68, 60)],
    [shade(SANDSTONE, -0.55), 'M88 56V74M104 56V74M-88 56V74M-104 56V74M84-44 94-26 86-14M-98-40-88-22', 3],
    [SANDSTONE, 'M-44-58-22-78H26L46-54 42 4 24 18H-26L-44 2Z'],
    [LEAF, 'M-46-56-22-80H10Q4-64-8-68-16-54-28-60-36-48-46-56ZM70-52 92-60 108-44Q94-40 88-46 78-42 70-52Z'],
    [NIGHT, paired(5, -28, 36, -42, 34, -20, 9, -18) + 'M-22-2H22L18 9H-18Z', 'flat'],
    [eyes ?? MAGNET, paired(13, -27, 30, -34, 29, -24, 14, -22), 'flat'],
    [eyes ?? MAGNET, 'M0 28 17 46 0 66-17 46Z'],
    [WHITE, 'M0 36 7 46 0 55-7 46Z', 'flat'],
  ],
  weaver: (eyes) => [
    [NIGHT, WEAVER_LEGS, 13],
    [shade(CHITIN, 0.25), WEAVER_LEGS, 7],
    [CHITIN, oval(0, -24, 62, 44)],
    [LEAF, 'M0-62 16-44 0-28-16-44Z' + pairedOvals(36, -36, 8, 6), 'flat'],
    [PEARL, paired(8, 44, 26, 42, 22, 62, 8, 74, 13, 58)],
    [shade(CHITIN, 0.15), oval(0, 20, 44, 32)],
    [NIGHT, pairedOvals(16, 20, 13) + pairedOvals(33, 8, 6) + pairedOvals(9, 0, 5), 'flat'],
    [eyes ?? GOLD, pairedOvals(16, 20, 10) + pairedOvals(33, 8, 4) + pairedOvals(9, 0, 3), 'flat'],
    [NIGHT, pairedOvals(15, 22, 3, 7), 'flat'],
  ],
  bat: (eyes) => [
    [WING, paired(28, -14, 84, -56, 140, -24, 138, 44, 116, 22, 96, 52, 74, 24, 52, 54, 28, 28)],
    [shade(WING, -0.5), 'M84-54 136 40M84-54 96 48M84-54 54 50M-84-54-136 40M-84-54-96 48M-84-54-54 50', 3],
    [PEARL, paired(79, -53, 86, -70, 91, -52)],
    [FUR, paired(10, -30, 42, -72, 44, -12)],
    [SKIN, paired(22, -30, 38, -56, 38, -22), 'flat'],
    [FUR, oval(0, 8, 45, 48)],
    [eyes ?? GOLD, paired(7, -2, 34, -16, 31, 4, 14, 6)],
    [NIGHT, pairedOvals(21, -2, 3, 5) + 'M-24 26Q0 20 24 26 16 48 0 48T-24 26Z', 'flat'],
    [SKIN, 'M0 4 9 18H-9Z'],
    [WHITE, paired(18, 25, 13, 42, 8, 24), 'flat'],
  ],
  mimic: (eyes) => [
    [NIGHT, 'M-98-24H98V28H-98Z'],
    [GOLD, pairedOvals(58, 16, 15, 9) + pairedOvals(34, 19, 14, 8)],
    [WOOD, 'M-108 22H108L102 76H-102Z'],
    [WOOD, 'M-110-22Q-110-78-60-78H60Q110-78 110-22Z'],
    [shade(WOOD, -0.45), 'M-104 42H104M-102 59H102M-102-48H102', 2],
    [BRASS, paired(72, -78, 88, -72, 90, -22, 72, -22) + paired(72, 22, 90, 22, 88, 76, 72, 76)],
    [PEARL, [8, 32, 56, 78].map((x) => paired(x - 8, -22, x + 12, -22, x + 2, 2)).join('')],
    [PEARL, paired(62, 22, 78, 22, 69, 4) + paired(82, 22, 98, 22, 92, 2)],
    [SKIN, 'M-22 10Q0 2 22 10 30 44 16 62-2 70-12 54-26 40-22 10Z'],
    [shade(SKIN, -0.4), 'M0 14Q4 34 2 48', 2],
    [eyes ?? MAGNET, paired(12, -40, 58, -64, 56, -38, 24, -32)],
    [NIGHT, pairedOvals(38, -44, 4, 7), 'flat'],
  ],
  eye: (eyes) => [
    [FIRE, star(14, 108, 72)],
    [GOLD, star(9, 92, 60), 'flat'],
    [IRON, 'M-118 0Q-70-72 0-72T118 0Q70 72 0 72T-118 0Z'],
    [FIRE, 'M-84-26-70-34-62-52M84-26 70-34 62-52M-80 30-62 40-54 56M80 30 62 40 54 56', 3],
    [PEARL, 'M-96 0Q-54-50 0-50T96 0Q54 50 0 50T-96 0Z'],
    [SCALES, 'M-90 0-66-6-52 4M90 0 68 8 52-2M-70 20-50 18M68-20 50-16', 2],
    [eyes ?? FIRE, oval(0, 0, 43)],
    [GOLD, star(12, 36, 22), 'flat'],
    [NIGHT, 'M0-40Q22 0 0 40-22 0 0-40Z', 'flat'],
    [WHITE, oval(-18, -20, 7, 5), 'flat'],
  ],
};

/** The square that any boss fits in. */
export const FIGURE_SIDE = 290;

/** An enraged boss's eyes are red. */
export function bossFigure(kind: BossKind, enraged: boolean): Shape[] {
  return FIGURES[kind](enraged ? DANGER : null);
}

export const MOUND: readonly Shape[] = [
  [shade(WOOD, -0.2), 'M-90 56-66 34-44 30-24 12 4 8 30 18 46 32 68 36 90 56Z'],
  [shade(WOOD, 0.3), oval(-30, 38, 7, 5) + oval(12, 26, 6, 4) + oval(44, 46, 8, 5), 'flat'],
];

export const SHIELD: readonly Shape[] = [
  [MAGNET, 'M-124 20Q-120 78 0 82 120 78 124 20L136 30Q134 98 0 102-134 98-136 30Z'],
  [WHITE, 'M-118 62Q-90 90 0 92 90 90 118 62', 3],
  [WHITE, 'M-20 70H20V92L0 110-20 92Z'],
  [IRON, 'M0 76V98M-11 85H11', 4],
];

export const WYRM_COIL: readonly Shape[] = [
  [shade(FIRE, -0.45), star(9, 62, 42)],
  [shade(SCALES, -0.45), oval(0, 0, 46)],
];
