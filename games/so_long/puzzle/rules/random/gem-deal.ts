import { pick, type Random, shuffle } from '../../../../core/random';
import { floorTiles, isConnected, isDeadEnd, type Plot, stepsFrom, withWalls } from './plot';

export interface Deal {
  readonly start: number;
  readonly exit: number;
  readonly gems: readonly number[];
}

type Distance = (from: number, to: number) => number;

const DEALS = 24;
/** Each piece goes on the one of this many tiles that is farthest from the others, which spreads them out without making a grid. */
const TILES_PER_PIECE = 4;

/** A door stands with a wall behind it, and while shut it cuts no floor off. */
function chooseExit(random: Random, plot: Plot): number {
  const isOutOfTheWay = (tile: number) => isConnected(withWalls(plot, [tile]));
  const tiles = shuffle(random, floorTiles(plot));
  // Every connected floor has a tile whose removal leaves it connected.
  return tiles.find((tile) => plot.walls[tile - plot.width] && isOutOfTheWay(tile)) ?? tiles.find(isOutOfTheWay)!;
}

function measure(plot: Plot): Distance {
  const known: Int16Array[] = [];
  return (from, to) => (known[from] ??= stepsFrom(plot, from))[to]!;
}

function lowest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))]!;
}

/** Dead ends are filled first, with up to half of the gems, so that few lead nowhere. */
function scatter(random: Random, plot: Plot, exit: number, count: number, distance: Distance): Deal {
  const floor = floorTiles(plot);
  const deadEnds = floor.filter((tile) => isDeadEnd(plot, tile));
  const pieces = shuffle(random, deadEnds).slice(0, Math.floor(count / 2));
  while (pieces.length <= count) {
    const free = floor.filter((tile) => !pieces.includes(tile));
    const tiles = Array.from({ length: TILES_PER_PIECE }, () => pick(random, free));
    pieces.push(lowest(tiles, (tile) => -Math.min(...[exit, ...pieces].map((piece) => distance(piece, tile)))));
  }
  return { start: pieces.pop()!, exit, gems: pieces };
}

function nearestFirst({ start, exit, gems }: Deal, distance: Distance): number[] {
  const stops = [start];
  let left = gems;
  while (left.length > 0) {
    const next = lowest(left, (gem) => distance(stops.at(-1)!, gem));
    stops.push(next);
    left = left.filter((gem) => gem !== next);
  }
  return [...stops, exit];
}

/** The most moves saved by taking one gem out of turn, of those that are not just a tie broken the other way. */
function reward(deal: Deal, distance: Distance): number {
  const stops = nearestFirst(deal, distance);
  const detour = (from: number, gem: number, to: number) =>
    distance(from, gem) + distance(gem, to) - distance(from, to);
  let best = 0;
  for (let turn = 1; turn < stops.length - 1; turn++) {
    const gem = stops[turn]!;
    const saved = detour(stops[turn - 1]!, gem, stops[turn + 1]!);
    for (let leg = 0; leg < turn - 1; leg++) {
      const [from, to] = [stops[leg]!, stops[leg + 1]!];
      if (distance(from, gem) > distance(from, to)) best = Math.max(best, saved - detour(from, gem, to));
    }
  }
  return best;
}

/** Deals several times, and keeps the deal that best rewards a player who looks past the nearest gem. */
export function dealGems(random: Random, garden: Plot, count: number): Deal {
  const exit = chooseExit(random, garden);
  const plot = withWalls(garden, [exit]);
  const [whileShut, onceOpen] = [measure(plot), measure(garden)];
  const distance: Distance = (from, to) => (from === exit || to === exit ? onceOpen : whileShut)(from, to);
  const deals = Array.from({ length: DEALS }, () => scatter(random, plot, exit, count, distance));
  return lowest(deals, (deal) => -reward(deal, distance));
}
