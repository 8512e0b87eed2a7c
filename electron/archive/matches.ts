import type { Outcome, Setup } from '../../games/core/game';
import { perSide, winnerOf } from '../../games/core/match';
import { Problem } from '../../games/core/problem';
import { checkRecording } from '../../games/core/registry';
import type { Archived } from '../formats/archive';
import { type MatchEntry, runIdsOf } from '../queries/matches';

type PackedMatch = Archived<'matches'>;

export function packMatch({ verdict, botInputs, ...entry }: MatchEntry): PackedMatch {
  return { ...entry, ended: verdict !== null, botInputs: botInputs && Buffer.from(botInputs).toString('base64') };
}

/** An archive does not say who won: that follows from the runs, which `runOf` gives once they have been checked. */
export function unpackMatch(
  { ended, botInputs: packed, ...entry }: PackedMatch,
  runOf: (id: string) => { readonly setup: Setup; readonly outcome: Outcome } | undefined,
): MatchEntry {
  if (!ended) return { ...entry, verdict: null, botInputs: null };
  const botInputs = packed === null ? null : new Uint8Array(Buffer.from(packed, 'base64'));
  const ids = runIdsOf(entry.terms);
  const runs = ids.map((id) => (id === null ? undefined : runOf(id)));
  const setup = (runs[0] ?? runs[1])?.setup;
  const bot = setup && botInputs && checkRecording({ id: entry.id, setup, inputs: botInputs });
  const [left, right] = perSide((side) => (ids[side] === null ? bot : runs[side]?.outcome));
  if (!left || !right) throw new Problem('no-such-run');
  return { ...entry, botInputs, verdict: { winner: winnerOf([left, right], entry.terms.conceded ?? null) } };
}
