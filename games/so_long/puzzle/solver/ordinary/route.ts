import { type OrdinaryLevel, NO_GEM } from '../../rules/ordinary-level';
import { MOVE_LETTERS } from '../../rules/route';
import type { Pathfinder } from '../search/pathfinder';
import type { Position, Puzzle } from '../search/puzzle';

/** The moves that visit the stops in `order`, with each dead end on the way. */
export function traceRoute(puzzle: Puzzle, pathfinder: Pathfinder, order: Int32Array): number[] {
  const { stops, steps } = puzzle;
  const spurs = puzzle.spurs.slice();
  const moves: number[] = [];
  const waysBack: number[] = [];
  let tile = stops[0]!;

  function move(direction: number): void {
    moves.push(direction);
    tile += steps[direction]!;
  }

  function clearDeadEnds(): void {
    while (spurs[tile] || waysBack.length > 0) {
      if (spurs[tile]) {
        const direction = 31 - Math.clz32(spurs[tile]!);
        spurs[tile]! ^= 1 << direction;
        waysBack.push(direction ^ 2);
        move(direction);
      } else move(waysBack.pop()!);
    }
  }

  clearDeadEnds();
  for (const stop of order) {
    for (let left = pathfinder.distance(stops[stop]!, tile); left > 0; left--) {
      move(pathfinder.stepBack(tile));
      clearDeadEnds();
    }
  }
  return moves;
}

/** Spells the moves up to the win. That comes early if they cross a hatch with every gem picked up in passing. */
export function spellRoute(level: OrdinaryLevel, from: Position, { steps }: Puzzle, moves: readonly number[]): string {
  const taken = from.taken.slice();
  let gemsLeft = taken.reduce((left, isTaken) => (isTaken ? left : left + 1), 0);
  const letters: string[] = [];
  let tile = from.tile;
  for (const direction of moves) {
    if (tile === level.exit && gemsLeft === 0) break;
    letters.push(MOVE_LETTERS[direction]!);
    tile += steps[direction]!;
    const gem = level.gemAt[tile]!;
    if (gem === NO_GEM || taken[gem]) continue;
    taken[gem] = 1;
    gemsLeft--;
  }
  return letters.join('');
}
