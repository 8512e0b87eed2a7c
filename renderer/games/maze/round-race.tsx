import { lazy, type ReactNode, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import type { Round } from '../../../games/maze/tools/tournament';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Preparing } from './preparing';
import type { Entrant } from './racers';

const RaceScreen = lazy(() => import('./race-screen'));

interface RoundRaceProps {
  readonly setup: Setup;
  readonly round: Round;
  readonly entrants: readonly Entrant[];
  readonly onLeave: () => void;
}

/** A round's winner against the runner-up, and then against each of the others. */
export function RoundRace({ setup, round, entrants, onLeave }: RoundRaceProps): ReactNode {
  const [turn, setTurn] = useState(0);
  const [winner, ...others] = round.showings
    .map((showing, place) => ({ ...showing, entrant: entrants[place]! }))
    .sort((one, other) => Number(other.arrived) - Number(one.arrived) || one.steps - other.steps)
    .map(({ entrant }) => entrant);
  const maze = { setup: { ...setup, key: round.key, keyChosen: true }, title: '' };
  const nextRival = others.length > 1 && (
    <Button onClick={() => setTurn(turn + 1)}>{t('maze.tournament.nextRival')}</Button>
  );
  return (
    <Preparing key={turn} maze={maze} entrants={[winner!, others[turn % others.length]!]} onLeave={onLeave}>
      {(racers) => <RaceScreen maze={maze} racers={racers} actions={nextRival} onLeave={onLeave} />}
    </Preparing>
  );
}
