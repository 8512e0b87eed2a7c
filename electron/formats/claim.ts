import * as z from 'zod/mini';
import type { Claim } from '../../games/core/challenges/claim';
import type { RankedScore, RevisionId } from '../../games/core/game';
import { Problem } from '../../games/core/problem';
import { modeOf, rulesFor } from '../../games/core/registry';
import * as schema from '../contract/schemas';
import { packedRun } from './replay';

export const packedClaim = z.extend(
  z.pick(packedRun, { id: true, player: true, playedAt: true, title: true, setup: true }),
  {
    score: schema.whole(0),
    rank: schema.rank,
  },
);

/** The score is shown and the rank decides who wins, so the two must agree. */
export function checkMark(ruleSet: RevisionId, { score, rank }: RankedScore): void {
  if (rank[0] !== (modeOf(ruleSet).score.better === 'lower' ? score : -score)) throw new Problem('challenge-false');
}

/** Checks all that can be checked without the run. */
export function checkClaim(claim: Claim): Claim {
  rulesFor(claim.setup).load(claim.setup);
  checkMark(claim.setup, claim);
  return claim;
}
