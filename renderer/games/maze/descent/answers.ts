import type { Relic } from '../../../../games/maze/descent/rules/catalogue';
import { QUESTION_TICKS } from '../../../../games/maze/descent/rules/constants';
import { priceOf } from '../../../../games/maze/descent/rules/relics';
import { ENDINGS } from '../../../../games/maze/descent/rules/rules';
import type { DescentState } from '../../../../games/maze/descent/rules/state';

export type Answer =
  | { readonly id: Relic; readonly price: number; readonly isOpen: boolean }
  | { readonly id: 'none' | (typeof ENDINGS)[number]; readonly price: null; readonly isOpen: true };

/** The answers to what the rules are asking, in the order of their inputs. Empty while nothing is asked. */
export function answersOf(state: DescentState): Answer[] {
  const { phase, phaseTicks, offer, score } = state;
  if ((phase !== 'camp' && phase !== 'dawn') || phaseTicks < QUESTION_TICKS[phase]) return [];
  if (phase === 'dawn') return ENDINGS.map((id) => ({ id, price: null, isOpen: true }));
  const relics = offer.map((id) => ({ id, price: priceOf(state, id), isOpen: priceOf(state, id) <= score }));
  return [...relics, { id: 'none', price: null, isOpen: true }];
}
