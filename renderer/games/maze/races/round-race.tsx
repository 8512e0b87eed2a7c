import { lazy, type ReactNode, useMemo, useState } from 'react';
import type { Setup } from '../../../../games/core/game';
import type { BotName } from '../../../../games/maze/escape/bots/bots';
import type { Racer } from '../../../../games/maze/races/race';
import { type Round, type BotResult, unpackRoute } from '../../../../games/maze/races/tournament';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { builtInRacer, type Entrant } from './racers';

const RaceScreen = lazy(() => import('./race-screen'));

interface RoundRaceProps {
  readonly setup: Setup;
  readonly round: Round;
  readonly entrants: readonly Entrant[];
  readonly onLeave: () => void;
}

/** An outside bot's recorded route is replayed, so it matches the table. Built-in bots are deterministic. */
function racerOf({ id, name }: Entrant, { steps, recorded }: BotResult, setup: Setup): Racer {
  if (!recorded) return builtInRacer(id as BotName, setup);
  return { name, ended: recorded.ended, route: unpackRoute(recorded.route, steps) };
}

/** A round's winner against the runner-up, and then against each of the others. */
export function RoundRace({ setup, round, entrants, onLeave }: RoundRaceProps): ReactNode {
  const [turn, setTurn] = useState(0);
  const race = useMemo(() => {
    const maze = { setup: { ...setup, key: round.key, keyChosen: true }, title: '' };
    const [winner, ...others] = [...round.results.entries()].sort(
      ([, one], [, other]) => Number(other.arrived) - Number(one.arrived) || one.steps - other.steps,
    );
    const pair = [winner!, others[turn % others.length]!];
    return { maze, racers: pair.map(([place, result]) => racerOf(entrants[place]!, result, maze.setup)) };
  }, [setup, round, entrants, turn]);
  const nextRival = entrants.length > 2 && (
    <Button onClick={() => setTurn(turn + 1)}>{t('maze.tournament.nextRival')}</Button>
  );
  return <RaceScreen key={turn} {...race} actions={nextRival} onLeave={onLeave} />;
}
