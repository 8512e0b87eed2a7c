import type { Outcome } from '../game';
import type { Run } from '../run';

/** What a board would take of a run. */
export interface Mark {
  readonly score: number;
  readonly rank: NonNullable<Outcome['rank']>;
}

/** A score that came without its inputs, so nothing here has checked it. Its id is that of the run it speaks of. */
export type Claim = Mark & Pick<Run, 'id' | 'player' | 'playedAt' | 'title' | 'setup'>;

/** Null for a run that no board would take. */
export function claimOf({ id, player, playedAt, title, setup, outcome }: Run): Claim | null {
  const { score, rank, assisted } = outcome;
  return rank && !assisted ? { id, player, playedAt, title, setup, score, rank } : null;
}
