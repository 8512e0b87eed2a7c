import type { Contender } from '../match';
import { seedRandom, shuffle } from '../random';

export const WINS_FOR_CUP = 3;

/** Rounds of the arenas, with everyone in each, until somebody has won `goal` of them. */
export interface Cup {
  readonly key: string;
  readonly seats: readonly (Contender & { readonly wins: number })[];
  readonly goal: number;
  /** How many rounds have ended, draws included. */
  readonly played: number;
}

/** A cup that takes over earlier wins lasts long enough to be still open. */
export function newCup(key: string, seats: Cup['seats']): Cup {
  return { key, seats, goal: Math.max(WINS_FOR_CUP, ...seats.map(({ wins }) => wins + 1)), played: 0 };
}

export function championOf({ seats, goal }: Cup): number | null {
  const seat = seats.findIndex(({ wins }) => wins >= goal);
  return seat < 0 ? null : seat;
}

/** A round belongs to a cup by its key. */
export function nextRoundKey({ key, played }: Cup): string {
  return `${key} ${played + 1}`;
}

export function isRoundOf(cup: Cup, roundKey: string): boolean {
  return roundKey.startsWith(`${cup.key} `);
}

/** Each arena comes once before any comes again. */
export function nextArena<Arena>({ key, played }: Cup, arenas: readonly Arena[]): Arena {
  return shuffle(seedRandom(key, 'cup'), [...arenas])[played % arenas.length]!;
}

export function afterRound(cup: Cup, winner: number | null): Cup {
  const seats = cup.seats.map((seat, index) => (index === winner ? { ...seat, wins: seat.wins + 1 } : seat));
  return { ...cup, seats, played: cup.played + 1 };
}
