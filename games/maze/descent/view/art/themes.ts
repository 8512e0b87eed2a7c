import type { Algorithm } from '../../../shared/settings';
import { box, type Context, disc, type Tint } from './canvas';

/** Paints at the tile's top left corner. `roll(n)` gives that tile's own number from 0 up to `n`. */
type Brush = (context: Context, roll: (bound: number) => number) => void;

export type Rgb = readonly [number, number, number];

export interface Theme {
  /** The top of a wall, its rim, its face and the face's joints. */
  readonly top: string;
  readonly rim: string;
  readonly face: string;
  readonly joint: string;
  readonly ground: string;
  /** Of whatever shines there by itself, and drifts in the air. */
  readonly tint: Tint;
  /** The light that is left on remembered tiles. */
  readonly memory: Rgb;
  /** What has not been seen is a haze, with veins. More `cells` make them finer. */
  readonly haze: Rgb;
  readonly veins: { readonly colour: Rgb; readonly cells: number };
  /** Pixels a second that its motes sink. */
  readonly drift: number;
  readonly paintGround: Brush;
  readonly paintTop: Brush;
  /** On a few tiles. It shines in the dark once it has been seen. */
  readonly paintOrnament: (context: Context) => void;
}

function slabs(context: Context, roll: (bound: number) => number, side: number, shades: string[], shine: string): void {
  for (let y = 0; y < 24; y += side) {
    for (let x = 0; x < 24; x += side) {
      box(context, shades[roll(shades.length)]!, x, y, side - 1, side - 1);
      box(context, shine, x, y, side - 1, 1);
    }
  }
}

function specks(context: Context, roll: (bound: number) => number, count: number, colours: string[]): void {
  for (let speck = 0; speck < count; speck++) {
    box(context, colours[roll(colours.length)]!, roll(21), roll(22), 1 + roll(3), 1 + roll(2));
  }
}

/** A line that wanders across the tile. */
function vein(context: Context, roll: (bound: number) => number, colour: string, thickness: number): void {
  const isUpright = roll(2) === 0;
  for (let along = 0, across = 5 + roll(12); along < 24; along += 2) {
    across = Math.min(20, Math.max(1, across + roll(3) - 1));
    if (isUpright) box(context, colour, across, along, thickness, 2);
    else box(context, colour, along, across, 2, thickness);
  }
}

export function shard(context: Context, x: number, foot: number, height: number, light: string, dark: string): void {
  box(context, light, x, foot - height + 1, 2, height - 1);
  box(context, dark, x + 2, foot - height + 1, 1, height - 1);
  box(context, '#fff', x + 1, foot - height, 1, 2);
}

const crypt: Theme = {
  top: '#2c2227',
  rim: '#8a7460',
  face: '#94765a',
  joint: '#55402f',
  ground: '#7d6a54',
  tint: '255 200 120',
  memory: [104, 92, 118],
  haze: [46, 34, 44],
  veins: { colour: [44, 34, 20], cells: 4 },
  drift: 3,
  paintGround(context, roll) {
    slabs(context, roll, 12, ['#b9a27f', '#b09976', '#c0aa88', '#a8916f'], '#cfbc9a');
    specks(context, roll, 5, ['#97825f', '#a38d6b']);
    if (roll(9) > 0) return;
    const [x, y] = [3 + roll(12), 8 + roll(8)];
    box(context, '#f3ecd8', x, y, 5, 4);
    box(context, '#f3ecd8', x + 1, y + 4, 3, 1);
    for (const eye of [1, 3]) box(context, '#3a2c26', x + eye, y + 2, 1, 1);
  },
  paintTop: (context, roll) => slabs(context, roll, 12, ['#3f3233', '#392d30', '#453736'], '#4f403d'),
  paintOrnament(context) {
    for (const [x, height] of [
      [2, 5],
      [5, 3],
    ] as const) {
      box(context, '#f3e6c4', x, 8 - height, 2, height);
      box(context, '#ffb347', x, 5 - height, 2, 2);
      box(context, '#fff6d0', x, 6 - height, 1, 2);
    }
  },
};

const geode: Theme = {
  top: '#352a58',
  rim: '#8468cf',
  face: '#624aa3',
  joint: '#3c2c6e',
  ground: '#9a90bd',
  tint: '190 140 255',
  memory: [104, 92, 160],
  haze: [38, 26, 76],
  veins: { colour: [70, 50, 120], cells: 6 },
  drift: -2,
  paintGround(context, roll) {
    for (let patch = 0; patch < 4; patch++) box(context, roll(2) ? '#a59cc8' : '#9086b4', roll(16), roll(19), 8, 5);
    specks(context, roll, 7, ['#7b70a3', '#c9c0ea', '#857aac']);
  },
  paintTop(context, roll) {
    specks(context, roll, 12, ['#41346b', '#2b2149']);
    for (let count = roll(4); count > 0; count--)
      shard(context, 2 + roll(17), 11 + roll(4), 4 + roll(6), '#9d7bea', '#5c43a8');
  },
  paintOrnament(context) {
    shard(context, 1, 9, 6, '#8fe6ff', '#4d9be0');
    shard(context, 7, 9, 5, '#e9b4ff', '#a668e8');
    shard(context, 4, 9, 10, '#e9b4ff', '#a668e8');
  },
};

const cistern: Theme = {
  top: '#15222c',
  rim: '#8399a8',
  face: '#66788a',
  joint: '#27333f',
  ground: '#3b8aa0',
  tint: '110 230 235',
  memory: [84, 116, 146],
  haze: [12, 44, 64],
  veins: { colour: [24, 84, 92], cells: 12 },
  drift: 26,
  paintGround(context, roll) {
    slabs(context, roll, 8, ['#59b2c6', '#52a9bf', '#61bacb', '#4ea2ba'], '#68c0d0');
    for (let ripple = 0; ripple < 3; ripple++) box(context, '#b8f0f5', roll(18), roll(23), 3 + roll(4), 1);
    if (roll(7) === 0) disc(context, '#58b46a', 6 + roll(12), 10 + roll(9), 4, 2.5);
  },
  paintTop(context, roll) {
    slabs(context, roll, 24, ['#212f3b', '#1e2b37', '#243440'], '#2e414d');
    specks(context, roll, 9, ['#2c5445', '#182430', '#2b3c48']);
  },
  paintOrnament(context) {
    box(context, '#16282e', 1, 0, 8, 4);
    box(context, '#7fe3f2', 3, 2, 4, 8);
    box(context, '#e4ffff', 4, 2, 1, 7);
    box(context, '#e4ffff', 1, 10, 8, 1);
  },
};

const roots: Theme = {
  top: '#25381f',
  rim: '#62933f',
  face: '#6b4a2c',
  joint: '#3f2a19',
  ground: '#9a7c52',
  tint: '180 255 120',
  memory: [84, 122, 104],
  haze: [18, 46, 30],
  veins: { colour: [56, 70, 18], cells: 8 },
  drift: -5,
  paintGround(context, roll) {
    specks(context, roll, 16, ['#876a44', '#ad8f62', '#7b5f3c']);
    if (roll(4) === 0) vein(context, roll, '#664627', 2);
    for (let tuft = roll(4); tuft > 0; tuft--) {
      const [x, y] = [roll(19), 3 + roll(18)];
      for (const blade of [0, 2, 4]) box(context, '#7fb04a', x + blade, y - (blade & 2), 1, 3);
    }
  },
  paintTop(context, roll) {
    vein(context, roll, '#57402a', 3);
    specks(context, roll, 26, ['#345228', '#41652e', '#1d2c19', '#4f7a35']);
  },
  paintOrnament(context) {
    for (const [x, y, width] of [
      [0, 2, 6],
      [6, 5, 4],
    ] as const) {
      box(context, '#e6f5cf', x + width / 2 - 1, y + 2, 2, 8 - y);
      box(context, '#8ff060', x, y + 1, width, 2);
      box(context, '#dcffb0', x + 1, y, width - 2, 1);
    }
  },
};

const furnace: Theme = {
  top: '#251c21',
  rim: '#84463a',
  face: '#7c3a30',
  joint: '#35171a',
  ground: '#51434a',
  tint: '255 110 50',
  memory: [150, 92, 84],
  haze: [58, 22, 22],
  veins: { colour: [190, 66, 8], cells: 5 },
  drift: -18,
  paintGround(context, roll) {
    slabs(context, roll, 12, ['#8d7f84', '#83757b', '#968689'], '#a39598');
    for (const x of [1, 9, 13, 21]) for (const y of [2, 14]) box(context, '#5d4f55', x, y, 1, 1);
    specks(context, roll, 4, ['#6a5c62']);
  },
  paintTop(context, roll) {
    specks(context, roll, 16, ['#342830', '#1a1318', '#3e2f35']);
    if (roll(3) > 0) vein(context, roll, roll(2) ? '#ff6a26' : '#b8351c', 1);
  },
  paintOrnament(context) {
    box(context, '#ff5a1f', 0, 1, 10, 6);
    box(context, '#ffd25e', 1, 4, 8, 3);
    for (const bar of [2, 5, 8]) box(context, '#2a1518', bar - 0.5, 1, 1, 6);
  },
};

/** The ground of the cistern where it is not under water. */
export const paintDryGround: Brush = (context, roll) => {
  box(context, '#59636c', 0, 0, 24, 24);
  slabs(context, roll, 12, ['#a3a9a8', '#989f9f', '#adb2ae'], '#c2c7c0');
  specks(context, roll, 5, ['#7f8f80', '#868e90']);
};

export const THEMES: Readonly<Record<Algorithm, Theme>> = {
  classic: crypt,
  prim: geode,
  kruskal: cistern,
  backtracker: roots,
  wilson: furnace,
};
