import { pick, type Random, shuffle } from '../../../../core/random';

export const ROOM_WIDTH = 7;
export const ROOM_HEIGHT = 5;

/** A room is built round one idea. */
export interface Theme {
  /** Floor plans, in a level's letters. */
  readonly plans: readonly string[];
  /** Strewn over the plan's floor and ice. */
  readonly pieces: string;
  /** What stands in the way out. The last room has no doorway, so it cannot have such a theme. */
  readonly doorway?: 'G' | 'X';
  /** The letters that must make the room slower to cross than plain floor would. */
  readonly obstacles: RegExp;
  /** How many rooms are drawn, to keep the best. */
  readonly drafts: number;
}

const HALLS = [
  '0000000 0101010 0000000 0101010 0000000',
  '1000001 0010100 0000000 0010100 1000001',
  '0000000 0110110 0000000 0110110 0000000',
  '1000001 0001000 0011100 0001000 1000001',
  '0001000 0100010 0001000 0100010 0001000',
];
const YARDS = [
  '1000001 0000000 0001000 0000000 1000001',
  '1000001 0000000 0010100 0000000 1000001',
  '0000000 0100010 0000000 0100010 0000000',
  '1100011 0000000 0000000 0000000 1100011',
];
const THICKETS = [
  '1000001 0XX0XX0 00X0X00 0XX0XX0 1000001',
  '0X000X0 0X0X0X0 000X000 0X0X0X0 0X000X0',
  '1000001 0XXXXX0 000X000 0X000X0 100X001',
  '000X000 0X000X0 0XXXXX0 0X000X0 000X000',
];
const RINKS = ['1IIIII1 IIIIIII IIIIIII IIIIIII 1IIIII1', 'IIIIIII IIIIIII III1III IIIIIII IIIIIII'];
const MOATS = [
  '100X001 000X000 000X000 000X000 100X001',
  '00X0001 00X0000 00XXX00 0000X00 1000X00',
  '1000X00 0000X00 00XXX00 00X0000 00X0001',
];

export const THEMES = {
  traps: { plans: THICKETS, pieces: 'CC', obstacles: /X/g, drafts: 8 },
  patrols: { plans: HALLS, pieces: 'HVCC', obstacles: /[HV]/g, drafts: 8 },
  rink: { plans: RINKS, pieces: '1111C', obstacles: /I/g, drafts: 24 },
  vault: { plans: HALLS, pieces: 'KCC', doorway: 'G', obstacles: /[KG]/g, drafts: 8 },
  pit: { plans: YARDS, pieces: 'BC', doorway: 'X', obstacles: /[BX]/g, drafts: 3 },
  moat: { plans: MOATS, pieces: 'OOCC', obstacles: /[OX]/g, drafts: 8 },
  haunt: { plans: HALLS, pieces: 'WWCC', obstacles: /W/g, drafts: 5 },
  lair: { plans: YARDS, pieces: 'FC', obstacles: /F/g, drafts: 4 },
} as const satisfies Record<string, Theme>;

/** A room's tiles, row by row, with the theme's pieces and `extras` on none of the tiles to `keepClear`. */
export function draftRoom(random: Random, theme: Theme, extras: string, keepClear: readonly number[]): string[] {
  const tiles = pick(random, theme.plans).replaceAll(' ', '').split('');
  const free = [...tiles.keys()].filter((tile) => '0I'.includes(tiles[tile]!) && !keepClear.includes(tile));
  shuffle(random, free);
  for (const piece of theme.pieces + extras) tiles[free.pop()!] = piece;
  return tiles;
}
