import type { Outcome, Setup } from './game';
import type { Strength } from './match';

/** One of a player's own runs that was ranked or won a match, with what else is known of it. */
export interface RankedRun extends Omit<Setup, 'level' | 'keyChosen'> {
  readonly title: string;
  readonly outcome: Outcome;
  /** The day whose daily challenge it was, if it was played on that day. */
  readonly daily: string | null;
  /** Whom it beat in a match. */
  readonly defeated: Strength | 'person' | null;
  /** Whether it beats a score that a friend sent for its level. */
  readonly beatsGuest: boolean;
}

/** Is told of a player's runs, oldest first, and says how far each has brought them. */
export type Tally = (run: RankedRun) => number;

export interface Trophy {
  /** Names its texts and its picture, within its game. */
  readonly id: string;
  /** The first run whose tally reaches this earns it. */
  readonly goal: number;
  /** Its tally is a percentage, and not a count. */
  readonly inPercent?: true;
  /** It is also told of a run that won a match with no rank, because the other side conceded. */
  readonly ofMatches?: true;
  startTally(): Tally;
}

/** One of the numbers that the rules kept for a run, or 0 where its revision had no such number. */
export function stat({ outcome }: RankedRun, name: string): number {
  return outcome.stats[name] ?? 0;
}

export function inOneRun(id: string, goal: number, measure: (run: RankedRun) => number | boolean): Trophy {
  return { id, goal, startTally: () => (run) => Number(measure(run)) };
}

/** For a run that must be perfect. `share` runs from 0 to 1. */
export function toPerfection(id: string, share: (run: RankedRun) => number): Trophy {
  return { ...inOneRun(id, 100, (run) => Math.floor(100 * share(run))), inPercent: true };
}

/** Counts the different things that runs bring, so that doing the same again adds nothing. */
export function collecting(id: string, goal: number, itemOf: (run: RankedRun) => string | false | undefined): Trophy {
  const startTally = (): Tally => {
    const items = new Set<string>();
    return (run) => {
      const item = itemOf(run);
      return (item ? items.add(item) : items).size;
    };
  };
  return { id, goal, startTally };
}

export interface Attainment<Earner> {
  /** The furthest that the player has come, up to the goal. */
  readonly reached: number;
  readonly earnedBy: Earner | null;
}

/** `runs` are oldest first. */
export function attainmentOf<Earner extends RankedRun>(trophy: Trophy, runs: readonly Earner[]): Attainment<Earner> {
  const tally = trophy.startTally();
  let reached = 0;
  for (const run of runs) {
    reached = Math.max(reached, tally(run));
    if (reached >= trophy.goal) return { reached: trophy.goal, earnedBy: run };
  }
  return { reached, earnedBy: null };
}
