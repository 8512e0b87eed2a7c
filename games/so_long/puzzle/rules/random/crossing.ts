import { DIRECTIONS } from '../../../../core/direction';
import { type Level, enemyTile } from '../level';
import { THING } from '../../../shared/pieces';
import { type Move, playTurn, type Situation, startSituation, STAY, takeBack } from '../turn';

/** A search gives up after this many situations, so that making a map takes a bounded time without a clock. */
const MOST_SITUATIONS = 1000;

/** One room's part of a route. */
export interface Crossing {
  /** The moves from the start of the map to the room's way in. */
  readonly before: readonly Move[];
  /** 1 for each tile that the hero may stop on. */
  readonly inside: Uint8Array;
  /** The way out, which counts once the hero has every gem. */
  readonly goal: number;
}

interface Visit extends Situation {
  /** The things' places as text, for use as a key. */
  readonly arrangement: string;
  readonly move: Move;
  readonly parent: Visit | null;
}

function movesTo(visit: Visit): Move[] {
  return visit.parent ? [...movesTo(visit.parent), visit.move] : [];
}

function arrangementOf(things: Uint8Array, tiles: readonly number[]): string {
  let spelt = '';
  for (const tile of tiles) if (things[tile] !== THING.none) spelt += String.fromCharCode(tile, things[tile]!);
  return spelt;
}

/** The fewest moves across a room, or null if the search finds none. */
export function shortestCrossing(level: Level, { before, inside, goal }: Crossing): Move[] | null {
  const start = startSituation(level);
  if (!before.every((move) => playTurn(level, start, move)) || !inside[start.tile]) return null;
  const tiles = [...inside.keys()].filter((tile) => inside[tile]);
  // Those in other rooms cannot reach the hero, so where they are tells no two situations apart.
  const near = [...level.enemies.keys()].filter((index) => inside[enemyTile(level.enemies[index]!)]);
  const moves: readonly Move[] = near.length > 0 ? [...DIRECTIONS, STAY] : DIRECTIONS;
  const queue: Visit[] = [{ ...start, arrangement: arrangementOf(start.things, tiles), move: STAY, parent: null }];
  const seen = new Set<string>();
  for (const visit of queue) {
    if (queue.length > MOST_SITUATIONS) return null;
    for (const move of moves) {
      const played = playTurn(level, visit, move);
      if (!played) continue;
      const { tile, keys, gemsLeft, enemies, fate } = visit;
      if (fate !== 'caught' && inside[tile]) {
        if (tile === goal && gemsLeft === 0) return [...movesTo(visit), move];
        const changed = played.changes.length > 0;
        const arrangement = changed ? arrangementOf(visit.things, tiles) : visit.arrangement;
        let name = String.fromCharCode(tile);
        for (const index of near) name += String.fromCharCode(enemies[index]!);
        name += arrangement;
        if (!seen.has(name)) {
          seen.add(name);
          const things = changed ? visit.things.slice() : visit.things;
          queue.push({ tile, keys, gemsLeft, things, enemies, fate, arrangement, move, parent: visit });
        }
      }
      takeBack(visit, played);
    }
  }
  return null;
}
