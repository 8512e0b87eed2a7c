import { TICKS_PER_SECOND } from '../../../core/game';
import { pick, type Random, shuffle } from '../../../core/random';
import { Lattice } from '../../shared/lattice';
import { carve, repeated, scatter } from './carving';
import { SLEEP_TICKS } from './constants';
import { distancesFrom, isNook, routeBetween, waysOut } from './grid';
import type { DescentRevision, Growth } from './revisions';
import type { FindKind, Floor } from './state';

const CELLS_TO_A_LOOP = 9;

/** Enough to walk the direct way and be bitten as often as can happen on it, and more than that on the upper floors. */
function giftFor(
  { walkTicks, satedTicks, creatures }: DescentRevision,
  depth: number,
  steps: number,
  hunters: number,
): number {
  const direct = steps * walkTicks;
  const bites = hunters === 0 ? 0 : Math.ceil(Math.max(0, direct - SLEEP_TICKS) / satedTicks);
  const generous = direct + Math.max(0, 40 - 4 * depth) * TICKS_PER_SECOND;
  return Math.max(generous, direct + bites * creatures.hunter!.drinks + TICKS_PER_SECOND);
}

export function growingFloor(revision: DescentRevision, growth: Growth, depth: number, random: Random): Floor {
  const size = Math.min(depth, growth.largestFloor);
  const lattice = new Lattice(2 * (6 + size + Math.floor(size / 2)) + 1, 2 * (4 + size) + 1);
  const algorithm = growth.carvers[(depth - 1) % growth.carvers.length]!;
  const grid = carve(lattice, algorithm, CELLS_TO_A_LOOP, random);
  const { cells } = lattice;

  const start = pick(random, cells);
  const fromStart = distancesFrom(grid, [start]);
  const longest = Math.max(...cells.map((cell) => fromStart[cell]!));
  const beyond = (share: number): number[] => cells.filter((cell) => fromStart[cell]! >= share * longest);
  // Stairs in a corridor could cut off what lies behind them.
  const farNooks = beyond(0.7).filter((cell) => isNook(grid, cell));
  const stairs = pick(random, farNooks.length > 0 ? farNooks : beyond(1));
  const route = routeBetween(grid, start, stairs);
  const hunters = growth.hunterFloors.filter((first) => depth >= first).length;
  const kinds: FindKind[] = [
    ...repeated<FindKind>('oil', size < 9 ? Math.min(3, 1 + size / 2) : size < 13 ? 2 : 1),
    ...(['map', 'compass', 'pick'] as const),
    ...repeated<FindKind>('gem', 1 + size / 2),
  ];
  return {
    ...grid,
    depth,
    algorithm,
    start,
    stairs,
    gift: giftFor(revision, depth, route.length - 1, hunters),
    lairs: shuffle(random, beyond(0.5)).slice(0, hunters),
    residents: repeated({ species: 'hunter', isGuard: false }, hunters),
    feature: null,
    features: new Uint8Array(grid.open.length),
    setPiece: null,
    hall: [],
    junctions: cells.filter((cell) => waysOut(grid, cell).length > 2),
    finds: scatter(grid, cells, route, kinds, 3 + 2 * size, random),
  };
}
