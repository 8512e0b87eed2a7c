import type { RankedScore } from '../game';
import type { Run } from '../run';

/** A score that came without its inputs, so nothing here has checked it. Its id is that of the run it speaks of. */
export type Claim = RankedScore & Pick<Run, 'id' | 'player' | 'playedAt' | 'title' | 'setup'>;

/** Null for a run that no board would take. */
export function claimOf({ id, player, playedAt, title, setup, outcome }: Run): Claim | null {
  const { score, rank, assisted } = outcome;
  return rank && !assisted ? { id, player, playedAt, title, setup, score, rank } : null;
}
