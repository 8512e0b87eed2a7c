import type { MatchSummary, StoredMatch } from '../../../../electron/contract/match-channels';
import { perSide, type Side } from '../../../../games/core/match';
import { Problem } from '../../../../games/core/problem';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { goTo } from '../../../platform/navigation/places';
import { nameOf, type Seating } from './seating';
import type { MatchPlace } from './places';

export function newMatch(terms: Omit<MatchPlace, 'screen' | 'id' | 'resume'>): MatchPlace {
  return { ...terms, screen: 'match', id: crypto.randomUUID(), resume: undefined };
}

async function stored(id: string): Promise<StoredMatch> {
  const match = await ask('matches.find', { id });
  if (!match) throw new Problem('no-such-run');
  return match;
}

export function pairingOf({ contenders: [left, right] }: Pick<MatchSummary, 'contenders'>): string {
  return t('versus.pairing', { left: nameOf(left), right: nameOf(right) });
}

export function verdictOf(contenders: MatchSummary['contenders'], winner: Side | null): string {
  return winner === null ? t('versus.draw') : t('versus.wins', { name: nameOf(contenders[winner]) });
}

export async function continueMatch(id: string): Promise<void> {
  const resume = await stored(id);
  const { setup, title, terms, contenders } = resume;
  const seats = perSide((side): Seating => ({ ...terms.seats[side], ...contenders[side] }));
  goTo({ screen: 'match', id, launch: { setup, title }, seats, limitTicks: terms.limitTicks, resume });
}

type Watchable = Pick<StoredMatch, 'setup' | 'title' | 'contenders' | 'inputs' | 'verdict'>;

export function watchMatch({ setup, title, contenders, inputs: [inputs, rightInputs], verdict }: Watchable): void {
  if (!inputs || !rightInputs || !verdict) throw new Problem('no-such-run');
  const match = { names: perSide((side) => nameOf(contenders[side])), rightInputs };
  goTo({ screen: 'replay', launch: { setup, title }, inputs, caption: verdictOf(contenders, verdict.winner), match });
}

export async function watchStoredMatch(id: string): Promise<void> {
  watchMatch(await stored(id));
}
