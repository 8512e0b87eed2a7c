import { Play, RotateCcw, Star, Ticket, Trophy, UsersRound } from 'lucide-react';
import { type ReactNode, use, useEffect, useMemo } from 'react';
import type { SavedRun } from '../../electron/ipc/replies';
import { codeOf } from '../../games/challenges';
import type { Run } from '../../games/core/run';
import { formatScore } from '../../texts/format';
import { t } from '../../texts/translate';
import { Button, IconButton } from '../components/button';
import { ActionKeys } from '../components/keys';
import { PlayerButton } from '../components/player-badge';
import { Screen } from '../components/screen';
import { UnsavedNotice } from '../components/unsaved-notice';
import type { Launch } from '../games/game-module';
import { loadGame } from '../games/registry';
import { actionFor } from '../input/actions';
import { useKeys } from '../input/use-keys';
import { ExportButton } from '../replay/run-actions';
import { currentBindings } from '../state/arcade';
import { copyText } from '../state/clipboard';
import { onSameLevel, watch } from '../state/launching';
import { amend, goTo, replaceWith, type ResultPlace } from '../state/navigation';
import { useUnsaved } from '../state/saving';
import { launchName } from './launch-name';
import './result.css';

/** Keys still being hammered from the game must not dismiss the result. */
const DEAF_MS = 500;

function useDeafStart(): void {
  useEffect(() => {
    const deaf = new AbortController();
    const swallow = (event: Event): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const listen = (): void => {
      deaf.abort();
      delete document.body.dataset.deaf;
    };
    document.body.dataset.deaf = '';
    window.addEventListener('keydown', swallow, { capture: true, signal: deaf.signal });
    const timer = setTimeout(listen, DEAF_MS);
    return () => {
      clearTimeout(timer);
      listen();
    };
  }, []);
}

function Standing({ saved: { run, place, isBest, best } }: { readonly saved: SavedRun }): ReactNode {
  return (
    <div className="row">
      {isBest && run.outcome.score > 0 && (
        <span className="badge personal-best">
          <Star aria-hidden size={15} /> {t('result.personalBest')}
        </span>
      )}
      <span className="badge">
        {place ? t('result.rank', place) : t(run.outcome.assisted ? 'result.assisted' : 'result.unranked')}
      </span>
      {!isBest && best && (
        <span className="muted">{t('result.yourBest', { score: formatScore(run.setup.game, best.score) })}</span>
      )}
    </div>
  );
}

function Sharing({ run, stored }: { readonly run: Run; readonly stored: boolean }): ReactNode {
  const code = useMemo(() => codeOf(run.setup), [run]);
  return (
    <>
      <Button tone="quiet" icon={Play} onClick={() => watch(run)}>
        {t('replay.title')}
      </Button>
      {stored && <ExportButton runId={run.id} />}
      {code && <IconButton icon={Ticket} label={t('result.copyCode')} onClick={() => copyText(code)} />}
    </>
  );
}

export default function Result(place: ResultPlace): ReactNode {
  const { launch, run, saved, earlierBest, race } = place;
  const unsaved = useUnsaved(({ runs }) => runs.find(({ entry }) => entry.recording.id === run.id));
  const { game } = launch.setup;
  const module = use(loadGame(game));
  const start = (next: Launch): void => replaceWith({ screen: 'play', launch: next });
  const playAgain = (): void => start(launch.opponent?.kind === 'ghost' ? launch : module.again(launch));
  const sameLevel = { ...onSameLevel(launch), opponent: launch.opponent };
  useDeafStart();
  useKeys((event) => actionFor(event.code, currentBindings()) === 'restart' && playAgain());
  return (
    <Screen
      title={launchName(module, launch)}
      game={game}
      actions={<Sharing run={run} stored={saved !== null} />}
      player={<PlayerButton />}
      className="result"
    >
      <section className="result-summary" id="result-summary">
        <h2>{race ? t(`result.race.${race.verdict}`, { name: race.name }) : t(`result.heading.${game}`)}</h2>
        <p className="result-score">{formatScore(game, run.outcome.score)}</p>
        {saved && <Standing saved={saved} />}
      </section>
      {unsaved && <UnsavedNotice run={unsaved} onSaved={(stored) => amend({ ...place, saved: stored })} />}
      <module.ResultDetails run={run} earlierBest={earlierBest} />
      <div className="row result-actions">
        <Button data-autofocus tone="primary" icon={RotateCcw} aria-describedby="result-summary" onClick={playAgain}>
          {t('result.again')}
          <span aria-hidden>
            <ActionKeys actions={['restart']} />
          </span>
        </Button>
        {module.ResultActions && <module.ResultActions run={run} />}
        <Button icon={UsersRound} onClick={() => goTo({ screen: 'players', afterPick: () => start(sameLevel) })}>
          {t('result.nextPlayer')}
        </Button>
        <Button icon={Trophy} onClick={() => goTo({ screen: 'scores', game, boardId: saved?.boardId })}>
          {t('scores.title')}
        </Button>
      </div>
    </Screen>
  );
}
