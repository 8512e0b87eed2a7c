import type { LevelScore } from '../../../electron/contract/replies';
import { compareRanks } from '../../../games/core/match';

const MOST_SHOWN = 3;

/** `place` is null for a claim, which is not ranked and does not affect other ranks. */
export type PlacedEntrant = LevelScore & { readonly place: number | null };

/** Picks the scores to show from a sorted list. Priority: `ids`, the player's own score, checked runs, claims. */
export function placesToShow(
  entrants: readonly LevelScore[],
  ids: readonly string[],
  own: string | null,
): PlacedEntrant[] {
  const checked = entrants.filter(({ kind }) => kind !== 'claim');
  const named = entrants.filter(({ id }) => ids.includes(id));
  const ownScore = [...named, ...checked].filter(({ kind, player }) => kind === 'player' && player === own).slice(0, 1);
  const shown = [...new Set([...named, ...ownScore, ...checked, ...entrants])].slice(0, MOST_SHOWN);
  const placeOf = ({ kind, rank }: LevelScore): number | null =>
    kind === 'claim' ? null : 1 + checked.findIndex((other) => compareRanks(other.rank, rank) === 0);
  return entrants
    .filter((entrant) => shown.includes(entrant))
    .map((entrant) => ({ ...entrant, place: placeOf(entrant) }));
}
