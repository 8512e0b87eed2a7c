import { THING } from '../../shared/pieces';
import { enemyTile, type Level } from './level';
import { type Move, playTurn, type Situation, STAY, takeBack } from './turn';

// Random maps are made with this search, so what it finds, and when it gives up, never changes.

export interface Search {
  /** 1 for each tile that the hero may stop on. Things and enemies elsewhere tell no two situations apart. */
  readonly inside: Uint8Array;
  /** The four directions. Of two equally short ways, the one that comes first by this order is found. */
  readonly directions: readonly Move[];
  readonly isGoal: (situation: Situation) => boolean;
  /** The search gives up beyond this many, so that it takes a bounded time without a clock. */
  readonly mostSituations: number;
}

export interface Way {
  /** Null if none was found. */
  readonly moves: Move[] | null;
  readonly gaveUp: boolean;
}

interface Visit extends Situation {
  /** The things' places as text, for use as a key. */
  readonly arrangement: string;
  /** The tiles on which the hero has stood with everything else as it is here. */
  readonly seen: number[];
  readonly move: Move;
  readonly parent: Visit | null;
}

function visitOf(
  { tile, keys, gemsLeft, enemies, fate }: Situation,
  things: Uint8Array,
  arrangement: string,
  seen: number[],
  move: Move,
  parent: Visit | null,
): Visit {
  return { tile, keys, gemsLeft, things, enemies, fate, arrangement, seen, move, parent };
}

function movesTo(visit: Visit): Move[] {
  return visit.parent ? [...movesTo(visit.parent), visit.move] : [];
}

function arrangementOf(things: Uint8Array, tiles: readonly number[]): string {
  const codes: number[] = [];
  for (const tile of tiles) if (things[tile] !== THING.none) codes.push(tile, things[tile]!);
  return String.fromCharCode(...codes);
}

/** A plain breadth-first search under the real rules, for small maps. */
export function shortestWay(level: Level, start: Situation, search: Search): Way {
  const { inside, directions, isGoal, mostSituations } = search;
  const tiles = [...inside.keys()].filter((tile) => inside[tile]);
  const near = [...level.enemies.keys()].filter((index) => inside[enemyTile(level.enemies[index]!)]);
  const moves: readonly Move[] = near.length > 0 ? [...directions, STAY] : directions;
  const seenBy = new Map<string, number[]>();
  const seenWith = (arrangement: string, enemies: Int32Array): number[] => {
    let name = arrangement;
    for (const index of near) name += String.fromCharCode(enemies[index]!);
    let seen = seenBy.get(name);
    if (!seen) seenBy.set(name, (seen = []));
    return seen;
  };
  const first = arrangementOf(start.things, tiles);
  const queue = [visitOf(start, start.things.slice(), first, seenWith(first, start.enemies), STAY, null)];
  for (const visit of queue) {
    if (queue.length > mostSituations) return { moves: null, gaveUp: true };
    for (const move of moves) {
      const played = playTurn(level, visit, move);
      if (!played) continue;
      if (visit.fate !== 'caught' && inside[visit.tile]) {
        if (isGoal(visit)) return { moves: [...movesTo(visit), move], gaveUp: false };
        const changed = played.changes.length > 0;
        const arrangement = changed ? arrangementOf(visit.things, tiles) : visit.arrangement;
        const seen = changed || near.length > 0 ? seenWith(arrangement, visit.enemies) : visit.seen;
        if (!seen.includes(visit.tile)) {
          seen.push(visit.tile);
          queue.push(visitOf(visit, changed ? visit.things.slice() : visit.things, arrangement, seen, move, visit));
        }
      }
      takeBack(visit, played);
    }
  }
  return { moves: null, gaveUp: false };
}

/** The `inside` of a search over the whole map. */
export function everywhere({ walls }: Level): Uint8Array {
  return walls.map((wall) => 1 - wall);
}
