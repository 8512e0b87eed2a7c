import { FileSpreadsheet, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { type Round, tally } from '../../../../games/maze/races/tournament';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Choice, ProgressBar } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { ask, runJob } from '../../../platform/ipc';
import { reportFault, showToast } from '../../../platform/navigation/toasts';
import '../shared/bots.css';
import { KeyButton } from '../shared/key-button';
import { mazeName } from '../shared/launch';
import type { Entrant } from './racers';
import { RoundRace } from './round-race';
import { RoundTable } from './round-table';
import { Standings } from './standings';
import './races.css';

interface TournamentScreenProps {
  readonly maze: TitledSetup;
  readonly entrants: readonly Entrant[];
  readonly rounds: number;
  readonly onAnother?: () => void;
  readonly onLeave: () => void;
}

async function exportCsv(key: string, names: readonly string[], played: readonly Round[]): Promise<void> {
  const rounds = played.map((round) => ({
    ...round,
    results: round.results.map(({ steps, arrived }) => ({ steps, arrived })),
  }));
  const file = await ask('maze.exportRounds', { name: t('maze.tournament.fileName', { key }), names, rounds });
  if (file !== null) showToast(t('maze.export.saved', { file }));
}

function Finished({
  maze,
  entrants,
  played,
  onAnother,
  onLeave,
}: TournamentScreenProps & { readonly played: readonly Round[] }): ReactNode {
  const [shown, setShown] = useState<'standings' | 'rounds'>('standings');
  const [page, setPage] = useState(0);
  const [watched, setWatched] = useState<{ round: Round; isOpen: boolean }>();
  const { setup } = maze;
  if (watched?.isOpen) {
    return (
      <RoundRace
        setup={setup}
        round={watched.round}
        entrants={entrants}
        onLeave={() => setWatched({ ...watched, isOpen: false })}
      />
    );
  }
  const names = entrants.map(({ name }) => name);
  const views = (['standings', 'rounds'] as const).map((value) => ({
    value,
    label: t(`maze.tournament.views.${value}`),
  }));
  return (
    <Screen
      title={t('maze.tournament.title', { maze: mazeName(maze) })}
      game="maze"
      className="maze-menu maze-tournament"
      actions={<KeyButton setup={setup} />}
      onBack={onLeave}
    >
      <div className="row">
        <Choice hideLabel label={t('maze.modes.tournament.name')} value={shown} options={views} onChange={setShown} />
        <Button icon={FileSpreadsheet} onClick={() => void exportCsv(setup.key, names, played)}>
          {t('maze.tournament.csv')}
        </Button>
        <Button data-autofocus={!watched || undefined} tone="primary" icon={RotateCcw} onClick={onAnother}>
          {t('maze.tournament.again')}
        </Button>
      </div>
      {shown === 'standings' ? (
        <Standings {...tally(names, played)} entrants={entrants} />
      ) : (
        <RoundTable
          names={names}
          rounds={played}
          page={page}
          watched={watched?.round}
          onTurn={setPage}
          onOpen={(round) => setWatched({ round, isOpen: true })}
        />
      )}
    </Screen>
  );
}

/** Plays the tournament that it was mounted with. Leaving the screen cancels it. */
export function TournamentScreen(props: TournamentScreenProps): ReactNode {
  const { maze, entrants, rounds, onLeave } = props;
  const [done, setDone] = useState(0);
  const [played, setPlayed] = useState<Round[]>();
  const hold = useEffectEvent((signal: AbortSignal) => {
    const request = { setup: maze.setup, bots: entrants.map(({ id }) => id), rounds };
    runJob((ticket) => ask('maze.tournament', { ticket, ...request }), signal, setDone).then(
      setPlayed,
      (error: unknown) => {
        reportFault(error);
        if (!signal.aborted) onLeave();
      },
    );
  });
  useEffect(() => {
    const job = new AbortController();
    hold(job.signal);
    return () => job.abort();
  }, []);

  if (played) return <Finished {...props} played={played} />;
  return (
    <Screen
      title={t('maze.tournament.title', { maze: mazeName(maze) })}
      game="maze"
      className="maze-menu"
      onBack={onLeave}
    >
      <section className="panel stack maze-running">
        <h2>{t('maze.tournament.running')}</h2>
        <ProgressBar label={t('maze.tournament.running')} share={done / rounds} />
        <p className="muted">
          {t('maze.tournament.progress', { done: formatNumber(done), rounds: formatNumber(rounds) })}
        </p>
        <Button onClick={onLeave}>{t('common.cancel')}</Button>
      </section>
    </Screen>
  );
}
