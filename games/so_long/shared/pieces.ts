import { type Direction, DOWN } from '../../core/direction';

/** What a tile is for good. */
export const GROUND = { plain: 0, ice: 1, exit: 2, portal: 3 } as const;
/** What stands on a tile for now. */
export const THING = { none: 0, gem: 1, key: 2, gate: 3, trap: 4, box: 5 } as const;

export type EnemyKind = 'patrol' | 'wanderer' | 'chaser';
/** Every enemy takes a step with every move. */
export const MAX_ENEMIES = 10_000;

/** A special tile of a bonus map. It is a kind of ground, a thing or an enemy; `playTurn` says what that does. */
export interface Piece {
  /** A level's text uses it whatever its file did, so that a map has one board under any legend. */
  readonly letter: string;
  readonly ground?: number;
  readonly thing?: number;
  readonly enemy?: EnemyKind;
  /** An enemy's at the start, where that is not to the right. */
  readonly heading?: Direction;
  /** Its animation in the sprite sheet, as it is at the start of a map. */
  readonly animation: string;
  /** Of its dot on a small plan of the map. */
  readonly colour: string;
}

const RED = '#b3123c';
const PATROL = { enemy: 'patrol', colour: RED } as const;

const TABLE = {
  trap: {
    letter: 'X',
    thing: THING.trap,
    animation: 'trap',
    colour: '#1b1426',
  },
  'patrol-h': { ...PATROL, letter: 'H', animation: 'patrol-h/right' },
  'patrol-v': { ...PATROL, letter: 'V', heading: DOWN, animation: 'patrol-v/down' },
  wanderer: {
    letter: 'W',
    enemy: 'wanderer',
    animation: 'wanderer/right',
    colour: RED,
  },
  chaser: { letter: 'F', enemy: 'chaser', animation: 'chaser/down', colour: RED },
  ice: { letter: 'I', ground: GROUND.ice, animation: 'ice', colour: '#75e6f8' },
  key: { letter: 'K', thing: THING.key, animation: 'key', colour: '#ffffff' },
  gate: { letter: 'G', thing: THING.gate, animation: 'gate', colour: '#7f859a' },
  box: {
    letter: 'B',
    thing: THING.box,
    animation: 'box',
    colour: '#8a5230',
  },
  portal: { letter: 'O', ground: GROUND.portal, animation: 'portal', colour: '#9a5be8' },
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof TABLE;
export const PIECES: Readonly<Record<PieceName, Piece>> = TABLE;
export const PIECE_NAMES = Object.keys(PIECES) as PieceName[];

export function isPiece(name: string): name is PieceName {
  return Object.hasOwn(PIECES, name);
}

export const PIECE_LETTERS = Object.fromEntries(PIECE_NAMES.map((name) => [name, PIECES[name].letter])) as Readonly<
  Record<PieceName, string>
>;

/** What a student's own pictures can stand in for. */
export const SKIN_PARTS = ['hero', 'floor', 'wall', 'gem', 'exit', ...PIECE_NAMES] as const;
export type SkinPart = (typeof SKIN_PARTS)[number];

/** Whether a level needs the bonus rules: it has a special tile, or a second exit. */
export function isBonusLevel(text: string): boolean {
  return /[^01PCE\n]/.test(text) || text.indexOf('E') !== text.lastIndexOf('E');
}
