import { THING } from '../../../../shared/pieces';
import { enemyTile, type Level } from '../../../rules/level';
import { enemyStep, type Situation } from '../../../rules/turn';
import type { Budget } from '../../search/budget';
import type { Estimator } from '../states/states';
import { FAR, stridesOf } from '../states/tiles';
import type { Distances } from './distances';
import { Flood } from './flood';

/** For all the tables together: tiles, times moments, times gems. */
const MOST_CELLS = 1 << 21;
/** With less room than this, the map is too large for the tables to be of use. */
const SHORTEST_CYCLE = 16;
const WORK = { cell: 5, origin: 12, enemyStep: 200, gem: 6 };

/** An enemy's tile after each move. From `lead` on, they repeat. */
interface Round {
  readonly tiles: readonly number[];
  readonly lead: number;
}

/** Null for an enemy whose way the hero can change, or that takes longer than `longest` to repeat itself. */
function roundOf(level: Level, from: Situation, index: number, { boxTiles }: Distances, longest: number): Round | null {
  const kind = level.enemyKinds[index]!;
  const strides = stridesOf(level);
  const canChange = (tile: number): boolean => boxTiles.has(tile) || from.things[tile] === THING.gate;
  const firstSeen = new Map<number, number>();
  let enemy = from.enemies[index]!;
  for (; !firstSeen.has(enemy); enemy = enemyStep(level, from, kind, enemy)) {
    const tile = enemyTile(enemy);
    if (kind === 'chaser' || firstSeen.size === longest || strides.some((stride) => canChange(tile + stride)))
      return null;
    firstSeen.set(enemy, firstSeen.size);
  }
  return { tiles: Array.from(firstSeen.keys(), enemyTile), lead: firstSeen.get(enemy)! };
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

/** As many of the enemies as repeat themselves together within `longest` moves. Leaving one out only lowers the bound. */
function commonCycle(all: readonly Round[], longest: number): { rounds: Round[]; lead: number; period: number } {
  const rounds: Round[] = [];
  let [lead, period] = [0, 1];
  for (const round of all) {
    const own = round.tiles.length - round.lead;
    const together = (period * own) / greatestCommonDivisor(period, own);
    if (Math.max(lead, round.lead) + together > longest) continue;
    [lead, period] = [Math.max(lead, round.lead), together];
    rounds.push(round);
  }
  return { rounds, lead, period };
}

function withinCycle(moves: number, lead: number, period: number): number {
  return moves < lead ? moves : lead + ((moves - lead) % period);
}

/**
 * Counts the waits and detours that patrols and wanderers force: the moves to an exit by way of the worst gem, at each
 * moment of their cycle. Null where no enemy has a cycle that is short enough.
 */
export function cycleBound(level: Level, from: Situation, distances: Distances, budget: Budget): Estimator | null {
  const { gems, passages } = distances;
  const tiles = passages.length;
  const longest = Math.floor(MOST_CELLS / tiles / (gems.length + 1));
  const all: Round[] = [];
  if (longest < SHORTEST_CYCLE) return null;
  for (let index = 0; index < from.enemies.length && !budget.isSpent; index++) {
    const round = roundOf(level, from, index, distances, longest);
    budget.spend(WORK.enemyStep * (round?.tiles.length ?? longest));
    if (round) all.push(round);
  }
  const { rounds, lead, period } = commonCycle(all, longest);
  if (rounds.length === 0) return null;

  // A cell is a moment times `tiles`, plus a tile.
  const moments = lead + period;
  const isTaken = new Uint8Array(moments * tiles);
  for (const round of rounds) {
    for (let moment = 0; moment < moments; moment++) {
      isTaken[moment * tiles + round.tiles[withinCycle(moment, round.lead, round.tiles.length - round.lead)]!] = 1;
    }
  }
  const flood = new Flood(level, budget);
  const origins = Array.from(passages, (_, tile) =>
    level.walls[tile] ? [] : [tile, ...flood.origins.subarray(0, flood.findOrigins(passages, tile))],
  );

  /** Floods backward in time from the cells on the goals, which cost what `onward` says. */
  function movesVia(goals: readonly number[], onward?: Int32Array): Int32Array {
    const moves = new Int32Array(isTaken.length).fill(FAR);
    const queues: (number[] | undefined)[] = [];
    const reach = (cell: number, count: number): void => {
      if (isTaken[cell] || moves[cell]! <= count) return;
      moves[cell] = count;
      (queues[count] ??= []).push(cell);
    };
    const stepBack = (moment: number, tile: number, count: number): void => {
      if (isTaken[moment * tiles + tile]) return;
      budget.spend(WORK.origin * origins[tile]!.length);
      for (const origin of origins[tile]!) reach(moment * tiles + origin, count);
    };
    for (const goal of goals)
      for (let cell = goal; cell < moves.length; cell += tiles) reach(cell, onward?.[cell] ?? 0);
    for (let count = 0; count < queues.length; count++) {
      for (const cell of queues[count] ?? []) {
        const moment = Math.floor(cell / tiles);
        if (moment > 0) stepBack(moment - 1, cell % tiles, count + 1);
        if (moment === lead) stepBack(moments - 1, cell % tiles, count + 1);
      }
    }
    budget.spend(WORK.cell * moves.length);
    return moves;
  }

  const toExit = movesVia(level.exits);
  const viaGem = gems.map((gem) => (budget.isSpent ? toExit : movesVia([gem], toExit)));
  return ({ current }) =>
    (_layout, depth) => {
      const cell = withinCycle(depth, lead, period) * tiles + current.tile;
      let worst = toExit[cell]!;
      for (let gem = 0; gem < gems.length; gem++) {
        if (current.things[gems[gem]!] === THING.gem) worst = Math.max(worst, viaGem[gem]![cell]!);
      }
      budget.spend(WORK.gem * gems.length);
      return worst;
    };
}
