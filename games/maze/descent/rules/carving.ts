import { type Random, shuffle } from '../../../core/random';
import { GENERATORS } from '../../shared/generators';
import type { Lattice } from '../../shared/lattice';
import type { Algorithm } from '../../shared/settings';
import { distancesFrom, isNook } from './grid';
import type { Find, FindKind, Grid } from './state';

export function carve(lattice: Lattice, algorithm: Algorithm, cellsToALoop: number, random: Random): Grid {
  const { width, height, cells } = lattice;
  const open = new Uint8Array(width * height);
  for (const [from, to] of GENERATORS[algorithm](lattice, random)) open[from] = open[to] = open[(from + to) / 2] = 1;
  const walls = cells
    .flatMap((cell) => lattice.neighbours(cell).flatMap((next) => (next > cell ? [(cell + next) / 2] : [])))
    .filter((wall) => !open[wall]);
  for (const wall of shuffle(random, walls).slice(0, Math.ceil(cells.length / cellsToALoop))) open[wall] = 1;
  return { width, height, open };
}

export function repeated<Item>(item: Item, count: number): Item[] {
  return Array.from({ length: Math.floor(count) }, () => item);
}

/** The chest takes the farthest nook, the good things take dead ends, and coins lie anywhere off the route. */
export function scatter(
  grid: Grid,
  cells: number[],
  route: number[],
  kinds: FindKind[],
  coinCount: number,
  random: Random,
): Find[] {
  const detours = distancesFrom(grid, route);
  const aside = shuffle(
    random,
    cells.filter((cell) => detours[cell]! > 0),
  );
  const places = [...aside.filter((cell) => isNook(grid, cell)), ...aside.filter((cell) => !isNook(grid, cell))];
  const farthest = places.reduce((best, cell) => (detours[cell]! > detours[best]! ? cell : best), places[0]!);
  const others = places.filter((cell) => cell !== farthest);
  const good = others.splice(0, kinds.length).map((tile, index): Find => ({ kind: kinds[index]!, tile }));
  const coins = shuffle(random, others)
    .slice(0, coinCount)
    .map((tile): Find => ({ kind: 'coins', tile }));
  return [{ kind: 'chest', tile: farthest }, ...good, ...coins];
}
