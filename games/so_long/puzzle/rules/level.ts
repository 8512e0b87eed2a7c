import { type Direction, DIRECTIONS, neighbour, RIGHT } from '../../../core/direction';
import { type EnemyKind, GROUND, MAX_ENEMIES, type Piece, PIECES, THING } from '../../shared/pieces';
import { NO_GEM, type OrdinaryLevel } from './ordinary-level';

const LONGEST_SIDE = 1000;
const BY_LETTER = new Map<string, Partial<Piece>>([
  ['C', { thing: THING.gem }],
  ['E', { ground: GROUND.exit }],
  ...Object.values(PIECES).map((piece) => [piece.letter, piece] as const),
]);
const INNER_ROW = new RegExp(`^1[01P${[...BY_LETTER.keys()].join('')}]*1$`);
const ENEMIES = new RegExp(
  Object.values(PIECES)
    .flatMap(({ letter, enemy }) => (enemy ? letter : []))
    .join('|'),
  'g',
);

export interface Level extends Omit<OrdinaryLevel, 'exit'> {
  readonly canWait: boolean;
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
export function throughPortal({ ground, portals }: Pick<Level, 'ground' | 'portals'>, tile: number): number {
  return ground[tile] === GROUND.portal ? portals[0]! + portals[1]! - tile : tile;
}

/** Gives 1 for each tile that a flood from the start reaches, which walls stop and portals carry. */
export function flooded(level: Omit<Level, 'hatch'>, { crossExits }: { crossExits: boolean }): Uint8Array {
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
export function buildLevel(rows: readonly string[]): Level {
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
    const piece = BY_LETTER.get(cell) ?? {};
    ground[tile] = piece.ground ?? GROUND.plain;
    things[tile] = piece.thing ?? THING.none;
    if (cell === 'C') gemAt[tile] = gems.push(tile) - 1;
    if (cell === 'E') exits.push(tile);
    if (piece.ground === GROUND.portal) portals.push(tile);
    if (!piece.enemy) continue;
    enemyKinds.push(piece.enemy);
    enemies.push(packEnemy(tile, piece.heading ?? RIGHT));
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
    canWait: true,
  };
  const nearSide = flooded(layout, { crossExits: false });
  return { ...layout, hatch: gems.some((tile) => !nearSide[tile]) };
}

/** Null unless the text is a map whose flood reaches every gem and an exit. It may still have no winning route. */
export function readLevel(text: string): Level | null {
  const rows = text.split('\n');
  const width = rows[0]!.length;
  const pattern = (y: number): RegExp => (y === 0 || y === rows.length - 1 ? /^1+$/ : INNER_ROW);
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const isWalled = rows.every((row, y) => row.length === width && pattern(y).test(row));
  if (!isWalled || Math.max(width, rows.length) > LONGEST_SIDE || count(/P/g) !== 1 || !text.includes('C')) return null;
  if (![0, 2].includes(count(/O/g)) || count(ENEMIES) > MAX_ENEMIES) return null;
  const level = buildLevel(rows);
  const reached = flooded(level, { crossExits: true });
  return level.exits.some((tile) => reached[tile]) && level.gems.every((tile) => reached[tile]) ? level : null;
}
