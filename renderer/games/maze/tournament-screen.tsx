import { RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import { readSettings } from '../../../games/maze/rules/v1/settings';
import type { BotName } from '../../../games/maze/tools/bots';
import type { TournamentResult } from '../../../games/maze/tools/tournament';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { ProgressBar } from '../../components/fields';
import { Screen } from '../../components/screen';
import { ask, runJob } from '../../data/ipc';
import { reportFault } from '../../messages/toasts';
import './bots.css';
import { KeyButton } from './key-button';
import { mazeName } from './launch';
import { Standings } from './standings';

interface TournamentScreenProps {
  readonly setup: Setup;
  readonly bots: readonly BotName[];
  readonly rounds: number;
  readonly onAnother: () => void;
  readonly onLeave: () => void;
}

/** Leaving the screen cancels its tournament. */
export function TournamentScreen({ setup, bots, rounds, onAnother, onLeave }: TournamentScreenProps): ReactNode {
  const [done, setDone] = useState(0);
  const [result, setResult] = useState<TournamentResult>();
  const leave = useEffectEvent(onLeave);

  useEffect(() => {
    const job = new AbortController();
    const { width, height, algorithm } = readSettings(setup.settings);
    const request = { width, height, algorithm, key: setup.key, bots, rounds };
    runJob((ticket) => ask('maze.tournament', { ticket, ...request }), job.signal, setDone).then(
      setResult,
      (error: unknown) => {
        reportFault(error);
        if (!job.signal.aborted) leave();
      },
    );
    return () => job.abort();
  }, [setup, bots, rounds]);

  const title = t('maze.tournament.title', { maze: mazeName(setup) });
  return (
    <Screen title={title} game="maze" className="maze-menu maze-tournament" onBack={onLeave}>
      {result ? (
        <>
          <Standings {...result} />
          <div className="row">
            <Button autoFocus tone="primary" icon={RotateCcw} onClick={onAnother}>
              {t('maze.tournament.again')}
            </Button>
            <KeyButton setup={setup} />
          </div>
        </>
      ) : (
        <section className="panel stack maze-running">
          <h2>{t('maze.tournament.running')}</h2>
          <ProgressBar label={t('maze.tournament.running')} share={done / rounds} />
          <p className="muted">
            {t('maze.tournament.progress', { done: formatNumber(done), rounds: formatNumber(rounds) })}
          </p>
          <Button onClick={onLeave}>{t('common.cancel')}</Button>
        </section>
      )}
    </Screen>
  );
}
