import type { GameId } from './game';
import type { Pair, Side } from './match';

export const CUP_SIZES = { least: 2, most: 4 } as const;
const POINTS = { won: 2, drawn: 1 } as const;

/** One match of a cup. Its players go by their place in the list of entrants. */
export interface Fixture {
  readonly round: number;
  readonly game: GameId;
  readonly pair: Pair<number>;
}

export interface CupRow {
  readonly player: number;
  /** From 1. Those who are level on points share it. */
  readonly place: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** Everyone plays every game equally often. Three people meet in each round, and four meet once in three rounds. */
function pairsOf(entrants: number, round: number): Pair<number>[] {
  if (entrants === 2) return [[0, 1]];
  const turn = (step: number): number => (round + step) % 3;
  if (entrants === 3) return [0, 1, 2].map((step) => [turn(step), turn(step + 1)]);
  return [
    [0, 1 + turn(0)],
    [1 + turn(1), 1 + turn(2)],
  ];
}

/** One round for each game. */
export function fixturesOf(entrants: number, games: readonly GameId[]): Fixture[] {
  return games.flatMap((game, round) => pairsOf(entrants, round).map((pair) => ({ round, game, pair })));
}

/** `winners` has an entry for each fixture that was played, null for a draw. The leader comes first. */
export function standingsOf(
  entrants: number,
  fixtures: readonly Fixture[],
  winners: readonly (Side | null)[],
): CupRow[] {
  const rows = Array.from({ length: entrants }, (_, player) => {
    const tally = { won: 0, drawn: 0, lost: 0 };
    winners.forEach((winner, index) => {
      const side = fixtures[index]?.pair.indexOf(player) ?? -1;
      if (side >= 0) tally[winner === null ? 'drawn' : winner === side ? 'won' : 'lost']++;
    });
    return { player, ...tally, points: tally.won * POINTS.won + tally.drawn * POINTS.drawn };
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ points }) => points > row.points).length }))
    .toSorted((one, other) => one.place - other.place);
}
