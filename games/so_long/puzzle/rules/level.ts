import { type Direction, DIRECTIONS, DOWN, neighbour, RIGHT } from '../../../core/direction';
import { type Level, NO_GEM } from './ordinary-level';

/** A level's text uses these letters whatever its file did, so that a map has one board under any legend. */
export const PIECE_LETTERS = {
  trap: 'X',
  'patrol-h': 'H',
  'patrol-v': 'V',
  wanderer: 'W',
  chaser: 'F',
  ice: 'I',
  key: 'K',
  gate: 'G',
  box: 'B',
  portal: 'O',
} as const;
export type PieceName = keyof typeof PIECE_LETTERS;

/** What a tile is for good. */
export const GROUND = { plain: 0, ice: 1, exit: 2, portal: 3 } as const;
/** What stands on a tile for now. */
export const THING = { none: 0, gem: 1, key: 2, gate: 3, trap: 4, box: 5 } as const;

export type EnemyKind = 'patrol' | 'wanderer' | 'chaser';

const LONGEST_SIDE = 1000;
/** Every enemy takes a step with every move. */
export const MAX_ENEMIES = 10_000;

const GROUNDS: Readonly<Record<string, number>> = { I: GROUND.ice, E: GROUND.exit, O: GROUND.portal };
const THINGS: Readonly<Record<string, number>> = {
  C: THING.gem,
  K: THING.key,
  G: THING.gate,
  X: THING.trap,
  B: THING.box,
};
const ENEMY_KINDS: Readonly<Record<string, EnemyKind>> = { H: 'patrol', V: 'patrol', W: 'wanderer', F: 'chaser' };

export interface BonusLevel extends Omit<Level, 'exit'> {
  readonly exits: readonly number[];
  /** None or two. */
  readonly portals: readonly number[];
  readonly ground: Uint8Array;
  /** At the start. */
  readonly things: Uint8Array;
  readonly enemyKinds: readonly EnemyKind[];
  /** At the start, as `packEnemy` gives them. */
  readonly enemies: Int32Array;
}

export function packEnemy(tile: number, heading: Direction): number {
  return (tile << 2) | heading;
}

export function enemyTile(enemy: number): number {
  return enemy >> 2;
}

/** A chaser's means nothing. */
export function enemyHeading(enemy: number): Direction {
  return (enemy & 3) as Direction;
}

/** Where whoever enters a tile comes out. */
export function throughPortal({ ground, portals }: Pick<BonusLevel, 'ground' | 'portals'>, tile: number): number {
  return ground[tile] === GROUND.portal ? portals[0]! + portals[1]! - tile : tile;
}

/** Gives 1 for each tile that a flood from the start reaches, which walls stop and portals carry. */
export function flooded(level: Omit<BonusLevel, 'hatch'>, { crossExits }: { crossExits: boolean }): Uint8Array {
  const { width, walls, ground, start } = level;
  const reached = new Uint8Array(walls.length);
  const queue = [start];
  reached[start] = 1;
  for (const tile of queue) {
    for (const direction of DIRECTIONS) {
      const next = throughPortal(level, neighbour(tile, direction, width));
      if (walls[next] || reached[next] || (!crossExits && ground[next] === GROUND.exit)) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}

/** `rows` must form a walled rectangle with one player, and none or two portals. */
export function buildBonusLevel(rows: readonly string[]): BonusLevel {
  const cells = rows.join('');
  const [walls, ground, things] = [0, 0, 0].map(() => new Uint8Array(cells.length)) as [
    Uint8Array,
    Uint8Array,
    Uint8Array,
  ];
  const gemAt = new Int32Array(cells.length).fill(NO_GEM);
  const [gems, exits, portals, enemies]: [number[], number[], number[], number[]] = [[], [], [], []];
  const enemyKinds: EnemyKind[] = [];
  for (let tile = 0; tile < cells.length; tile++) {
    const cell = cells[tile]!;
    if (cell === '1') walls[tile] = 1;
    if (cell === '1' || cell === '0') continue;
    ground[tile] = GROUNDS[cell] ?? GROUND.plain;
    things[tile] = THINGS[cell] ?? THING.none;
    if (cell === 'C') gemAt[tile] = gems.push(tile) - 1;
    if (cell === 'E') exits.push(tile);
    if (cell === 'O') portals.push(tile);
    const kind = ENEMY_KINDS[cell];
    if (!kind) continue;
    enemyKinds.push(kind);
    enemies.push(packEnemy(tile, cell === 'V' ? DOWN : RIGHT));
  }
  const layout = {
    width: rows[0]!.length,
    height: rows.length,
    start: cells.indexOf('P'),
    gems: Int32Array.from(gems),
    enemies: Int32Array.from(enemies),
    walls,
    gemAt,
    exits,
    portals,
    ground,
    things,
    enemyKinds,
  };
  const nearSide = flooded(layout, { crossExits: false });
  return { ...layout, hatch: gems.some((tile) => !nearSide[tile]) };
}

/** Null unless the text is a bonus map whose flood reaches every gem and an exit. It may still have no winning route. */
export function readBonusLevel(text: string): BonusLevel | null {
  const rows = text.split('\n');
  const width = rows[0]!.length;
  const pattern = (y: number): RegExp => (y === 0 || y === rows.length - 1 ? /^1+$/ : /^1[01PCEXHVWFIKGBO]*1$/);
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const isWalled = rows.every((row, y) => row.length === width && pattern(y).test(row));
  if (!isWalled || Math.max(width, rows.length) > LONGEST_SIDE || count(/P/g) !== 1 || !text.includes('C')) return null;
  if (![0, 2].includes(count(/O/g)) || count(/[HVWF]/g) > MAX_ENEMIES) return null;
  const level = buildBonusLevel(rows);
  const reached = flooded(level, { crossExits: true });
  return level.exits.some((tile) => reached[tile]) && level.gems.every((tile) => reached[tile]) ? level : null;
}
