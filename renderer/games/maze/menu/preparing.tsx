import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import type { Racer } from '../../../../games/maze/races/race';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Screen } from '../../../ui/screen/screen';
import { reportFault } from '../../../platform/navigation/toasts';
import '../shared/bots.css';
import { mazeName } from '../shared/launch';
import { type Entrant, prepareRacer } from '../races/racers';

interface PreparingProps {
  readonly maze: TitledSetup;
  readonly entrants: readonly Entrant[];
  readonly onLeave: () => void;
  readonly children: (racers: readonly Racer[]) => ReactNode;
}

/** Waits for the bots' routes through the maze that it was mounted with. Leaving stops any program that it started. */
export function Preparing({ maze, entrants, onLeave, children }: PreparingProps): ReactNode {
  const [racers, setRacers] = useState<Racer[]>();
  const prepare = useEffectEvent((signal: AbortSignal) =>
    Promise.all(entrants.map((entrant) => prepareRacer(entrant, maze.setup, signal))).then(
      setRacers,
      (error: unknown) => {
        reportFault(error);
        if (!signal.aborted) onLeave();
      },
    ),
  );
  useEffect(() => {
    const job = new AbortController();
    void prepare(job.signal);
    return () => job.abort();
  }, []);
  if (racers) return children(racers);
  return (
    <Screen title={mazeName(maze)} game="maze" className="maze-menu" onBack={onLeave}>
      <section className="panel stack maze-running">
        <h2>{t('maze.race.preparing')}</h2>
        <Button onClick={onLeave}>{t('common.cancel')}</Button>
      </section>
    </Screen>
  );
}
