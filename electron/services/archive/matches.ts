import type { Outcome, Setup } from '../../../games/core/game';
import { perSide, winnerOf } from '../../../games/core/match';
import { Problem } from '../../../games/core/problem';
import { checkRecording } from '../../../games/core/registry';
import type { Archived } from '../../formats/archive';
import { type MatchEntry, runIdsOf } from '../../storage/queries/matches';

type PackedMatch = Archived<'matches'>;

/** `isStored` says whether a run is still here. A match that has lost one must state its winner. */
export function packMatch(
  { verdict, botInputs, deletedPlayer, ...entry }: MatchEntry,
  isStored: (runId: string) => boolean,
): PackedMatch {
  const hasLostRun = runIdsOf(entry.terms).some((id) => id !== null && !isStored(id));
  return {
    ...entry,
    ended: verdict !== null,
    botInputs: botInputs && Buffer.from(botInputs).toString('base64'),
    ...(verdict && hasLostRun && { deleted: { player: deletedPlayer, winner: verdict.winner } }),
  };
}

/** The winner is worked out from the checked runs that `runOf` gives. The archive is trusted only if a run is missing. */
export function unpackMatch(
  { ended, botInputs: packed, deleted, ...entry }: PackedMatch,
  runOf: (id: string) => { readonly setup: Setup; readonly outcome: Outcome } | undefined,
  spend: (work: number) => void,
): MatchEntry {
  if (!ended) return { ...entry, verdict: null, botInputs: null };
  const botInputs = packed === null ? null : new Uint8Array(Buffer.from(packed, 'base64'));
  const ids = runIdsOf(entry.terms);
  const runs = ids.map((id) => (id === null ? undefined : runOf(id)));
  if (deleted && ids.some((id, side) => id !== null && !runs[side])) {
    return { ...entry, botInputs: null, verdict: { winner: deleted.winner }, deletedPlayer: deleted.player };
  }
  const setup = (runs[0] ?? runs[1])?.setup;
  const bot = setup && botInputs && checkRecording({ id: entry.id, setup, inputs: botInputs }, spend);
  const [left, right] = perSide((side) => (ids[side] === null ? bot : runs[side]?.outcome));
  if (!left || !right) throw new Problem('no-such-run');
  return { ...entry, botInputs, verdict: { winner: winnerOf([left, right], entry.terms.conceded ?? null) } };
}
