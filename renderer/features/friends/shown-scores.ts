import type { LevelScore } from '../../../electron/contract/replies';
import { compareRanks } from '../../../games/core/match';

const MOST_SHOWN = 3;

/** `place` is null for a claim, which is not ranked and does not affect other ranks. */
export type PlacedScore = LevelScore & { readonly place: number | null };

/** Picks the scores to show from a sorted list. Priority: `ids`, the player's own score, checked runs, claims. */
export function scoresToShow(scores: readonly LevelScore[], ids: readonly string[], own: string | null): PlacedScore[] {
  const checked = scores.filter(({ kind }) => kind !== 'claim');
  const named = scores.filter(({ id }) => ids.includes(id));
  const ownScore = [...named, ...checked].filter(({ kind, player }) => kind === 'player' && player === own).slice(0, 1);
  const shown = [...new Set([...named, ...ownScore, ...checked, ...scores])].slice(0, MOST_SHOWN);
  const placeOf = ({ kind, rank }: LevelScore): number | null =>
    kind === 'claim' ? null : 1 + checked.findIndex((other) => compareRanks(other.rank, rank) === 0);
  return scores.filter((score) => shown.includes(score)).map((score) => ({ ...score, place: placeOf(score) }));
}
