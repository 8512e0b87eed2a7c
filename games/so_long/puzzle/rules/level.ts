import { type Direction, RIGHT } from '../../../core/direction';
import { type EnemyKind, GROUND, MAX_ENEMIES, type Piece, PIECES, THING } from '../../shared/pieces';
import { needsHatch, reachOf } from './flood';
import { NO_GEM, type OrdinaryLevel } from './ordinary-level';

const LONGEST_SIDE = 1000;
const ZERO = '0'.charCodeAt(0);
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

/** As much of a level as it takes to check a map. */
export type Layout = Omit<Level, 'hatch' | 'gemAt'>;

/** `rows` must form a walled rectangle with one player, and none or two portals. */
export function layOut(rows: readonly string[]): Layout {
  const cells = rows.join('');
  const [walls, ground, things] = [0, 0, 0].map(() => new Uint8Array(cells.length)) as [
    Uint8Array,
    Uint8Array,
    Uint8Array,
  ];
  const [gems, exits, portals, enemies]: [number[], number[], number[], number[]] = [[], [], [], []];
  const enemyKinds: EnemyKind[] = [];
  for (let tile = 0; tile < cells.length; tile++) {
    // A map may have a million tiles, nearly all of them floor or wall.
    const digit = cells.charCodeAt(tile) - ZERO;
    if (digit >= 0 && digit <= 1) {
      walls[tile] = digit;
      continue;
    }
    const cell = cells[tile]!;
    if (cell === 'C') {
      things[tile] = THING.gem;
      gems.push(tile);
      continue;
    }
    const piece = BY_LETTER.get(cell) ?? {};
    ground[tile] = piece.ground ?? GROUND.plain;
    things[tile] = piece.thing ?? THING.none;
    if (cell === 'E') exits.push(tile);
    if (piece.ground === GROUND.portal) portals.push(tile);
    if (!piece.enemy) continue;
    enemyKinds.push(piece.enemy);
    enemies.push(packEnemy(tile, piece.heading ?? RIGHT));
  }
  return {
    width: rows[0]!.length,
    height: rows.length,
    start: cells.indexOf('P'),
    gems: new Int32Array(gems),
    enemies: Int32Array.from(enemies),
    walls,
    exits,
    portals,
    ground,
    things,
    enemyKinds,
    canWait: true,
  };
}

function levelOf(layout: Layout, reach: Uint8Array): Level {
  const gemAt = new Int32Array(reach.length).fill(NO_GEM);
  layout.gems.forEach((tile, gem) => (gemAt[tile] = gem));
  return { ...layout, gemAt, hatch: needsHatch(layout, reach) };
}

/** Takes the same rows as `layOut`. */
export function buildLevel(rows: readonly string[]): Level {
  const layout = layOut(rows);
  return levelOf(layout, reachOf(layout));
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
  const layout = layOut(rows);
  const reach = reachOf(layout);
  const isConnected = layout.exits.some((tile) => reach[tile]) && layout.gems.every((tile) => reach[tile]);
  return isConnected ? levelOf(layout, reach) : null;
}
