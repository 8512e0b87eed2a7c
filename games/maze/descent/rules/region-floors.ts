import { TICKS_PER_SECOND } from '../../../core/game';
import { nextInt, pick, type Random, shuffle } from '../../../core/random';
import { Lattice } from '../../shared/lattice';
import { carve, repeated, scatter } from './carving';
import type { Feature, Species } from './catalogue';
import { FEATURE_TICKS } from './constants';
import { distancesFrom, FAR, isNook, routeBetween, rowOf, tilesAround, waysOut } from './grid';
import { FLOORS_TO_A_REGION, lastFloor, regionAt } from './revisions';
import { type DescentLevel, type Find, type FindKind, type Floor, FRESH, type Grid } from './state';

const CELLS_TO_A_LOOP = 5;
/** On each floor of a region. */
const SEALS = [0, 1, 3] as const;
const CELLS_TO_A_FEATURE = { brazier: 12, crystal: 10, water: 16, roots: 11, vent: 24 } as const;
/** In steps: no creature sleeps nearer to the start. */
const SAFE_START = 10;
/** The light for the direct way is multiplied by this, since the player does not know that way. */
const WRONG_TURNS = 1.25;

/** Opens a hall with a few pillars around a cell, and returns its open tiles. */
function openHall(grid: Grid, centre: number): number[] {
  const rows = grid.height > 20 ? 4 : 2;
  const hall = tilesAround(grid, centre, 4).filter((tile) => {
    const across = Math.abs((tile % grid.width) - (centre % grid.width));
    const down = Math.abs(rowOf(grid, tile) - rowOf(grid, centre));
    return down <= rows && !(across === 3 && down % 2 === 1);
  });
  for (const tile of hall) grid.open[tile] = 1;
  return hall;
}

/** A dead end if one is far enough, since stairs in a corridor could cut off what lies behind them. */
function farFrom(grid: Grid, cells: number[], sources: number[], share: number, random: Random): number {
  const distances = distancesFrom(grid, sources);
  const longest = Math.max(...cells.map((cell) => distances[cell]!));
  const far = cells.filter((cell) => distances[cell]! >= share * longest);
  const nooks = far.filter((cell) => isNook(grid, cell));
  return pick(random, nooks.length > 0 ? nooks : far);
}

/** Stairs end the floor, so no way may need to cross them. Gives a corridor's stairs the nearest dead end instead. */
function nookNear(grid: Grid, cells: number[], tile: number): number {
  const distances = distancesFrom(grid, [tile]);
  return (
    cells.filter((cell) => isNook(grid, cell)).toSorted((one, other) => distances[one]! - distances[other]!)[0] ?? tile
  );
}

/** From the start to each seal, the nearest first, and then to the stairs. */
function directWay(grid: Grid, start: number, seals: number[], stairs: number): number[] {
  const route = [start];
  for (const left = [...seals]; left.length > 0;) {
    const distances = distancesFrom(grid, [route.at(-1)!]);
    left.sort((one, other) => distances[one]! - distances[other]!);
    route.push(...routeBetween(grid, route.at(-1)!, left.shift()!).slice(1));
  }
  return [...route, ...routeBetween(grid, route.at(-1)!, stairs).slice(1)];
}

function placeFeature(grid: Grid, feature: Feature, free: number[], hall: number[], count: number): Uint8Array {
  const features = new Uint8Array(grid.open.length);
  const passing = free.filter((cell) => !isNook(grid, cell));
  if (feature === 'water') {
    const pools = distancesFrom(grid, passing.slice(0, count), 2);
    pools.forEach((distance, tile) => (features[tile] = Number(distance !== FAR || hall.includes(tile))));
  } else if (feature === 'roots') {
    // They grow in the passages between cells, where nothing else lies.
    const gates = passing.map((cell) => (grid.open[cell + 1] ? cell + 1 : cell + grid.width));
    for (const tile of gates.filter((gate) => grid.open[gate] && !hall.includes(gate)).slice(0, count))
      features[tile] = FRESH;
  } else {
    const inHall = passing.filter((cell) => hall.includes(cell)).slice(0, 4);
    for (const tile of [...inHall, ...passing.slice(0, count)]) features[tile] = FRESH;
  }
  return features;
}

/** Enough for the direct way, with every wait at closed roots and every sip of a moth that can happen on it. */
function giftFor(
  { revision, rank }: DescentLevel,
  laps: number,
  route: number[],
  waits: number,
  roamers: Species[],
): number {
  const direct = route.length * revision.walkTicks + waits * FEATURE_TICKS.roots;
  const sips = roamers.includes('moth') ? Math.ceil(direct / revision.satedTicks) * revision.creatures.moth!.drinks : 0;
  const spare = Math.max(0, revision.ranks[rank - 1]!.spareLight - laps * 10 * TICKS_PER_SECOND);
  return Math.ceil(Math.max(direct * WRONG_TURNS + spare, direct + sips + TICKS_PER_SECOND));
}

export function regionFloor(level: DescentLevel, depth: number, random: Random): Floor {
  const { revision, rank } = level;
  const { carver, feature, floors, setPiece } = regionAt(revision, depth)!;
  const stage = (depth - 1) % FLOORS_TO_A_REGION;
  const laps = Math.floor((depth - 1) / lastFloor(revision));
  const isSetPiece = stage === FLOORS_TO_A_REGION - 1;
  const hasPrize = depth === lastFloor(revision);
  const size = Math.min(depth, lastFloor(revision));
  const [columns, rows] = [10 + Math.floor(size * 0.55), 7 + Math.floor(size * 0.35)];
  const lattice = new Lattice(2 * columns + 1, 2 * rows + 1);
  const grid = carve(lattice, carver, CELLS_TO_A_LOOP, random);

  // The prize's hall lies at one end of the floor, so that the chase crosses all of it.
  const column = hasPrize ? 2 + nextInt(random, 2) * (columns - 5) : columns >> 1;
  const centre = lattice.cells[(rows >> 1) * columns + column]!;
  const hall = isSetPiece ? openHall(grid, centre) : [];
  const cells = lattice.cells.filter((cell) => !hall.includes(cell));
  const start = isSetPiece ? farFrom(grid, cells, [centre], 0.6, random) : pick(random, cells);
  const others = cells.filter((cell) => cell !== start);
  const stairsInHall = isSetPiece && !hasPrize && !setPiece.sealsInHall;
  const stairs = stairsInHall
    ? centre
    : nookNear(grid, others, farFrom(grid, others, hasPrize ? [centre] : [start], hasPrize ? 0.9 : 0.7, random));
  const seals = hasPrize ? [centre] : isSetPiece && setPiece.sealsInHall ? [centre - 4, centre, centre + 4] : [];
  while (!hasPrize && seals.length < SEALS[stage]!) {
    seals.push(
      farFrom(
        grid,
        others.filter((cell) => cell !== stairs),
        [start, stairs, ...seals],
        0.6,
        random,
      ),
    );
  }
  const route = directWay(grid, start, seals, stairs);

  const kinds: FindKind[] = [
    ...repeated<FindKind>('oil', 3),
    ...(['lure', 'map', 'compass', 'pick'] as const),
    ...repeated<FindKind>('pane', Number(stage === 1)),
    ...repeated<FindKind>('gem', cells.length / 25),
  ];
  const finds = [
    ...seals.map((tile): Find => ({ kind: hasPrize ? 'prize' : 'seal', tile })),
    ...scatter(grid, lattice.cells, route, kinds, Math.floor(cells.length / 7), random),
  ];
  const taken = new Set([start, stairs, ...finds.map(({ tile }) => tile)]);
  const free = shuffle(
    random,
    lattice.cells.filter((cell) => !taken.has(cell)),
  );
  const features = placeFeature(grid, feature, free, hall, Math.ceil(cells.length / CELLS_TO_A_FEATURE[feature]));

  const listed = floors[stage]!;
  const added = laps + (listed.length > 0 ? revision.ranks[rank - 1]!.hunters : 0);
  const roamers = [...listed, ...repeated<Species>('hunter', Math.min(added, 6))];
  const guards = isSetPiece ? setPiece.guards.filter((species) => hasPrize || species !== 'warden') : [];
  const fromStart = distancesFrom(grid, [start]);
  const dens = free.toReversed().filter((cell) => fromStart[cell]! >= SAFE_START && !hall.includes(cell));
  const ends = (centre % grid.width) * 2 < grid.width ? -1 : 1;
  // Beside the middle row, the first of them on the side that is farther from the way out.
  const posts = [
    2 * ends - 2 * grid.width,
    2 * grid.width - 2 * ends,
    2 * ends + 2 * grid.width,
    -2 * grid.width - 2 * ends,
  ];
  const housed = roamers.slice(0, dens.length);

  const gates = feature === 'roots' ? route.filter((tile) => features[tile]) : [];
  const waits = gates.length - new Set(gates).size + Number(feature === 'roots' && seals.length > 0);
  return {
    ...grid,
    depth,
    algorithm: carver,
    start,
    stairs,
    gift: giftFor(level, laps, route, waits, [...housed, ...guards]),
    lairs: [...dens.slice(0, housed.length), ...guards.map((_, index) => centre + posts[index]!)],
    residents: [
      ...housed.map((species) => ({ species, isGuard: false })),
      ...guards.map((species) => ({ species, isGuard: species !== 'snapper' })),
    ],
    feature,
    features,
    setPiece: isSetPiece ? setPiece.id : null,
    hall,
    junctions: lattice.cells.filter((cell) => waysOut(grid, cell).length > 2),
    finds,
  };
}
