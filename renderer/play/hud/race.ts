import type { Outcome } from '../../../games/core/game';
import { compareRanks } from '../../../games/core/match';
import { Playthrough } from '../../../games/core/playthrough';

/** A ghost or a bot that plays beside the player. */
export interface Rival {
  readonly name: string;
  readonly playthrough: Playthrough;
  /** How a ghost's run ended. A bot's is not known beforehand. */
  readonly outcome: Outcome | null;
  /** Why the bot's result does not count, in the player's language. */
  readonly fault?: string;
}

export interface RaceResult {
  readonly name: string;
  /** Null where the two runs cannot be compared. */
  readonly verdict: 'won' | 'lost' | 'drawn' | null;
  readonly caveat?: 'oursAssisted' | 'theirsAssisted' | 'theirsUnfinished' | 'theirsStopped' | 'theirsClaimed';
  readonly fault?: Rival['fault'];
}

function caveatOf(ours: Outcome, ghost: Outcome | null): RaceResult['caveat'] {
  if (ghost?.assisted) return 'theirsAssisted';
  if (ours.assisted) return 'oursAssisted';
  if (!ghost || ghost.finished) return undefined;
  return ghost.rank ? 'theirsStopped' : 'theirsUnfinished';
}

function verdictOf(ours: Outcome, theirs: Outcome['rank']): RaceResult['verdict'] {
  const lead = compareRanks(theirs, ours.rank);
  return lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost';
}

/** Compares two runs as a board would, if both can be ranked. A bot that has not finished yet has lost. */
export function judgeRace(outcome: Outcome, { name, outcome: ghost, playthrough, fault }: Rival): RaceResult {
  if (fault) return { name, verdict: null, fault };
  const caveat = caveatOf(outcome, ghost);
  if (caveat && caveat !== 'theirsStopped') return { name, verdict: null, caveat };
  return { name, verdict: verdictOf(outcome, (ghost ?? playthrough.outcome()).rank), caveat };
}

/** A claimed score is not checked, and the result says so. */
export function judgeClaim(outcome: Outcome, { name, rank }: { name: string; rank: Outcome['rank'] }): RaceResult {
  if (outcome.assisted) return { name, verdict: null, caveat: 'oursAssisted' };
  return { name, verdict: verdictOf(outcome, rank), caveat: 'theirsClaimed' };
}
