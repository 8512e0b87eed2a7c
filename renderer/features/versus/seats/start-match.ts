import type { MatchSummary, StoredMatch, StoredRound } from '../../../../electron/contract/match-channels';
import { type Contender, perSide } from '../../../../games/core/match';
import { Problem } from '../../../../games/core/problem';
import { isRound } from '../../../../games/core/registry';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { goTo } from '../../../platform/navigation/places';
import { namesOf, type Seating } from './seating';
import type { MatchPlace, RoundPlace } from './places';

export function newMatch(terms: Omit<MatchPlace, 'screen' | 'id' | 'resume'>): MatchPlace {
  return { ...terms, screen: 'match', id: crypto.randomUUID(), resume: undefined };
}

function found<Stored>(stored: Stored | null): Stored {
  if (!stored) throw new Problem('no-such-run');
  return stored;
}

export function pairingOf({ contenders }: Pick<MatchSummary, 'contenders'>): string {
  return namesOf(contenders).reduce((left, right) => t('versus.pairing', { left, right }));
}

export function verdictOf(contenders: readonly Contender[], winner: number | null): string {
  return winner === null ? t('versus.draw') : t('versus.wins', { name: namesOf(contenders)[winner]! });
}

export async function waitingRound(id: string): Promise<RoundPlace> {
  const { setup, contenders, inputs } = found(await ask('rounds.find', { id }));
  return { screen: 'round', id, setup, contenders, resume: inputs };
}

export async function continueMatch({ id, setup, title }: MatchSummary): Promise<void> {
  if (isRound(setup)) return goTo(await waitingRound(id));
  const resume = found(await ask('matches.find', { id }));
  const seats = perSide((side): Seating => ({ ...resume.terms.seats[side], ...resume.contenders[side] }));
  goTo({ screen: 'match', id, launch: { setup, title }, seats, resume });
}

type Watchable = Pick<StoredMatch, 'setup' | 'title' | 'contenders' | 'inputs' | 'verdict'>;

export function watchMatch({ setup, title, contenders, inputs: [left, right], verdict }: Watchable): void {
  const caption = verdictOf(contenders, found(verdict).winner);
  goTo({
    screen: 'replay',
    launch: { setup, title },
    inputs: found(left),
    rightInputs: found(right),
    caption,
    contenders,
  });
}

export function watchRound({
  setup,
  contenders,
  inputs,
  verdict,
}: Omit<StoredRound, 'id' | 'beganAt' | 'title'>): void {
  goTo({
    screen: 'replay',
    launch: { setup },
    inputs,
    caption: verdictOf(contenders, found(verdict).winner),
    contenders,
  });
}

export async function watchStored({ id, setup }: MatchSummary): Promise<void> {
  if (isRound(setup)) watchRound(found(await ask('rounds.find', { id })));
  else watchMatch(found(await ask('matches.find', { id })));
}
