import { TICKS_PER_SECOND } from '../../../core/game';
import { pick, type Random, seedRandom, shuffle } from '../../../core/random';
import { GENERATORS } from '../../shared/generators';
import { Lattice } from '../../shared/lattice';
import type { Algorithm } from '../../shared/settings';
import { BITE, SATED_TICKS, SLEEP_TICKS, WALK_TICKS } from './constants';
import { distancesFrom, routeBetween, waysOut } from './grid';
import type { DescentRevision } from './revisions';
import type { DescentLevel, Find, FindKind, Floor, Grid } from './state';

const CELLS_TO_A_LOOP = 9;

export function algorithmAt({ carvers }: DescentRevision, depth: number): Algorithm {
  return carvers[(depth - 1) % carvers.length]!;
}

function carve(lattice: Lattice, algorithm: Algorithm, random: Random): Grid {
  const { width, height, cells } = lattice;
  const open = new Uint8Array(width * height);
  for (const [from, to] of GENERATORS[algorithm](lattice, random)) open[from] = open[to] = open[(from + to) / 2] = 1;
  const walls = cells
    .flatMap((cell) => lattice.neighbours(cell).flatMap((next) => (next > cell ? [(cell + next) / 2] : [])))
    .filter((wall) => !open[wall]);
  for (const wall of shuffle(random, walls).slice(0, Math.ceil(cells.length / CELLS_TO_A_LOOP))) open[wall] = 1;
  return { width, height, open };
}

/** Enough to walk the direct way and be bitten as often as can happen on it, and more than that on the upper floors. */
function giftFor(depth: number, steps: number, hunters: number): number {
  const direct = steps * WALK_TICKS;
  const bites = hunters === 0 ? 0 : Math.ceil(Math.max(0, direct - SLEEP_TICKS) / SATED_TICKS);
  const generous = direct + Math.max(0, 40 - 4 * depth) * TICKS_PER_SECOND;
  return Math.max(generous, direct + bites * BITE + TICKS_PER_SECOND);
}

function isNook(grid: Grid, cell: number): boolean {
  return waysOut(grid, cell).length === 1;
}

function repeated(kind: FindKind, count: number): FindKind[] {
  return Array.from({ length: Math.floor(count) }, () => kind);
}

/** The chest takes the farthest nook, the other good things take dead ends, and coins lie anywhere off the route. */
function scatter(grid: Grid, cells: number[], route: number[], size: number, random: Random): Find[] {
  const detours = distancesFrom(grid, route);
  const aside = shuffle(
    random,
    cells.filter((cell) => detours[cell]! > 0),
  );
  const places = [...aside.filter((cell) => isNook(grid, cell)), ...aside.filter((cell) => !isNook(grid, cell))];
  const farthest = places.reduce((best, cell) => (detours[cell]! > detours[best]! ? cell : best), places[0]!);
  const others = places.filter((cell) => cell !== farthest);
  const kinds: FindKind[] = [
    ...repeated('oil', size < 9 ? Math.min(3, 1 + size / 2) : size < 13 ? 2 : 1),
    ...(['map', 'compass', 'pick'] as const),
    ...repeated('gem', 1 + size / 2),
  ];
  const good = others.splice(0, kinds.length).map((tile, index): Find => ({ kind: kinds[index]!, tile }));
  const coins = shuffle(random, others)
    .slice(0, 3 + 2 * size)
    .map((tile): Find => ({ kind: 'coins', tile }));
  return [{ kind: 'chest', tile: farthest }, ...good, ...coins];
}

/** A floor follows from the key and its depth alone, so that everyone on a key meets the same floors. */
export function generateFloor({ key, revision }: DescentLevel, depth: number): Floor {
  const random = seedRandom(key, `descent floor ${depth}`);
  const size = Math.min(depth, revision.largestFloor);
  const lattice = new Lattice(2 * (6 + size + Math.floor(size / 2)) + 1, 2 * (4 + size) + 1);
  const algorithm = algorithmAt(revision, depth);
  const grid = carve(lattice, algorithm, random);
  const { cells } = lattice;

  const start = pick(random, cells);
  const fromStart = distancesFrom(grid, [start]);
  const longest = Math.max(...cells.map((cell) => fromStart[cell]!));
  const beyond = (share: number): number[] => cells.filter((cell) => fromStart[cell]! >= share * longest);
  // Stairs in a corridor could cut off what lies behind them.
  const farNooks = beyond(0.7).filter((cell) => isNook(grid, cell));
  const stairs = pick(random, farNooks.length > 0 ? farNooks : beyond(1));
  const route = routeBetween(grid, start, stairs);
  const hunters = revision.hunterFloors.filter((first) => depth >= first).length;
  return {
    ...grid,
    depth,
    algorithm,
    start,
    stairs,
    gift: giftFor(depth, route.length - 1, hunters),
    lairs: shuffle(random, beyond(0.5)).slice(0, hunters),
    junctions: cells.filter((cell) => waysOut(grid, cell).length > 2),
    finds: scatter(grid, cells, route, size, random),
  };
}
