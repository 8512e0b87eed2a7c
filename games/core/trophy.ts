import type { Outcome, Setup } from './game';
import type { Strength } from './match';

/** One of a player's own runs that was ranked or won a match, with what else is known of it. */
export interface Feat extends Omit<Setup, 'level' | 'keyChosen'> {
  readonly title: string;
  readonly outcome: Outcome;
  /** The day whose daily challenge it was, if it was played on that day. */
  readonly daily: string | null;
  /** Whom it beat in a match. */
  readonly defeated: Strength | 'person' | null;
  /** Whether it beats a score that a friend sent for its level. */
  readonly beatsGuest: boolean;
}

/** Is told of a player's feats, oldest first, and says how far each has brought them. */
export type Tally = (feat: Feat) => number;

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

export function inOneRun(id: string, goal: number, measure: (feat: Feat) => number | boolean): Trophy {
  return { id, goal, startTally: () => (feat) => Number(measure(feat)) };
}

/** For a run that must be perfect. `share` runs from 0 to 1. */
export function toPerfection(id: string, share: (feat: Feat) => number): Trophy {
  return { ...inOneRun(id, 100, (feat) => Math.floor(100 * share(feat))), inPercent: true };
}

/** Counts the different things that runs bring, so that doing the same again adds nothing. */
export function collecting(id: string, goal: number, itemOf: (feat: Feat) => string | false | undefined): Trophy {
  const startTally = (): Tally => {
    const items = new Set<string>();
    return (feat) => {
      const item = itemOf(feat);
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

/** `feats` are oldest first. */
export function attainmentOf<Earner extends Feat>(trophy: Trophy, feats: readonly Earner[]): Attainment<Earner> {
  const tally = trophy.startTally();
  let reached = 0;
  for (const feat of feats) {
    reached = Math.max(reached, tally(feat));
    if (reached >= trophy.goal) return { reached: trophy.goal, earnedBy: feat };
  }
  return { reached, earnedBy: null };
}
