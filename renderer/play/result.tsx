import { Play, RotateCcw, Star, Swords, Ticket, Trophy, UsersRound } from 'lucide-react';
import { type ReactNode, use, useEffect, useMemo } from 'react';
import type { SavedRun } from '../../electron/ipc/replies';
import { codeOf } from '../../games/core/challenges';
import type { Outcome } from '../../games/core/game';
import type { Run } from '../../games/core/run';
import { formatScore } from '../../games/text/format';
import { gameText, t } from '../../games/text/translate';
import { Button, IconButton } from '../components/button';
import { ActionKeys } from '../components/keys';
import { PlayerButton } from '../components/player-badge';
import { Screen } from '../components/screen';
import { currentBindings } from '../data/arcade';
import { useUnsaved } from '../data/unsaved-runs';
import { launchName, loadModule } from '../games/frontend';
import type { Launch } from '../games/game-module';
import { actionFor } from '../input/actions';
import { useKeys } from '../input/use-keys';
import { UnsavedNotice } from '../messages/notices';
import { copyText } from '../messages/toasts';
import { onSameLevel, watch } from '../navigation/launch';
import { amend, goTo, replaceWith, type ResultPlace } from '../navigation/places';
import { ExportButton } from '../replay/run-actions';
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

function shortfall({ setup, outcome }: Run, best: Outcome): string {
  const score = formatScore(setup, best.score);
  const margin = Math.abs(outcome.score - best.score);
  if (margin > 0) return t('result.behindBest', { margin: formatScore(setup, margin), score });
  return t(outcome.rank?.[1] === best.rank?.[1] ? 'result.equalsBest' : 'result.losesTie', { score });
}

function Standing({ saved: { run, place, ownPlace, isBest, best } }: { readonly saved: SavedRun }): ReactNode {
  if (!place || !ownPlace || !best) {
    return (
      <div className="row">
        <span className="badge">{t(run.outcome.assisted ? 'result.assisted' : 'result.unranked')}</span>
        {best && <span className="muted">{t('result.yourBest', { score: formatScore(run.setup, best.score) })}</span>}
      </div>
    );
  }
  return (
    <div className="row">
      {isBest && run.outcome.score > 0 && (
        <span className="badge personal-best">
          <Star aria-hidden size={15} /> {t('result.personalBest')}
        </span>
      )}
      <span className="badge">{isBest ? t('result.rank', place) : t('result.ownRank', ownPlace)}</span>
      {!isBest && <span className="muted">{shortfall(run, best)}</span>}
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
  const module = use(loadModule(launch.setup));
  const start = (next: Launch): void => replaceWith({ screen: 'play', launch: next });
  const playAgain = (): void => start(launch.opponent?.kind === 'ghost' ? launch : module.again(launch));
  const sameLevel = { ...onSameLevel(launch), opponent: launch.opponent };
  const heading = module.resultHeading?.(run.outcome) ?? gameText(game, 'resultHeading');
  useDeafStart();
  useKeys((event) => actionFor(event.code, currentBindings()) === 'restart' && playAgain());
  return (
    <Screen
      title={launchName(launch)}
      game={game}
      actions={<Sharing run={run} stored={saved !== null} />}
      player={<PlayerButton />}
      className="result"
    >
      <section className="result-summary" id="result-summary">
        <h2>{race?.verdict ? t(`result.race.${race.verdict}`, { name: race.name }) : heading}</h2>
        <p className="result-score">{formatScore(run.setup, run.outcome.score)}</p>
        {race?.caveat && <p className="muted">{t(`result.caveat.${race.caveat}`, { name: race.name })}</p>}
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
        <Button icon={Swords} onClick={() => goTo({ screen: 'lobby', launch: onSameLevel(launch) })}>
          {t('versus.title')}
        </Button>
        <Button icon={Trophy} onClick={() => goTo({ screen: 'scores', game, boardId: saved?.boardId })}>
          {t('scores.title')}
        </Button>
      </div>
    </Screen>
  );
}
