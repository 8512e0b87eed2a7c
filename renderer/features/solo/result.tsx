import { Play, RotateCcw, Star, Swords, Ticket, Trophy, UsersRound } from 'lucide-react';
import { type ReactNode, use, useMemo } from 'react';
import type { SavedRun } from '../../../electron/contract/replies';
import { codeOf } from '../../../games/core/challenges/challenges';
import type { Outcome } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { formatMargin, formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { ActionKeys } from '../../ui/controls/keys';
import { PlayerButton } from '../../ui/players/player-badge';
import { Screen } from '../../ui/screen/screen';
import { currentBindings } from '../../platform/data/arcade';
import { useUnsaved } from '../../play/saving/unsaved-runs';
import { useData } from '../../platform/data/use-data';
import { LevelScores } from '../friends/level-scores';
import { raceHeading } from '../friends/race-heading';
import { ReplyButton, ShareButtons } from '../friends/sharing';
import { launchName, loadModule } from '../../play/mode/frontend';
import { actionFor } from '../../platform/input/actions';
import { useKeys } from '../../platform/input/use-keys';
import { UnsavedNotice } from '../../play/saving/notices';
import { copyText } from '../../platform/navigation/toasts';
import { onSameLevel, watch } from '../../play/launch';
import { updatePlace, goTo, replaceWith } from '../../platform/navigation/places';
import { ExportButton } from '../replay/run-actions';
import { Confetti, CountedScore, useResultAnimation } from '../../play/result/result-animation';
import { NewTrophies } from '../../play/result/new-trophies';
import { judgeClaim } from '../../play/hud/race';
import type { Launch } from '../../play/mode/launch';
import type { ResultPlace } from '../../play/places';
import './result.css';

function shortfall({ setup, outcome }: Run, best: Outcome): string {
  const score = formatScore(setup, best.score);
  const margin = Math.abs(outcome.score - best.score);
  if (margin > 0) return t('result.behindBest', { margin: formatMargin(setup, margin), score });
  return t(outcome.rank?.[1] === best.rank?.[1] ? 'result.equalsBest' : 'result.losesTie', { score });
}

function RankBadges({
  saved,
  hasOtherScores,
}: {
  readonly saved: SavedRun;
  readonly hasOtherScores: boolean;
}): ReactNode {
  const { run, place, ownPlace, isBest, best } = saved;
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
        <span className="badge personal-best after-count">
          <Star aria-hidden size={15} /> {t('result.personalBest')}
        </span>
      )}
      {!isBest && <span className="badge">{t('result.ownRank', ownPlace)}</span>}
      {/* Hide "Rank 1 of 1" when other people's scores on this level are shown. */}
      {isBest && (place.total > 1 || !hasOtherScores) && <span className="badge">{t('result.rank', place)}</span>}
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
      {stored && <ShareButtons run={run} />}
      {code && <IconButton icon={Ticket} label={t('result.copyCode')} onClick={() => copyText(code)} />}
    </>
  );
}

export default function Result(place: ResultPlace): ReactNode {
  const { launch, run, saved, earlierBest } = place;
  const { opponent } = launch;
  const race = opponent?.kind === 'claim' ? judgeClaim(run.outcome, opponent) : place.race;
  const opponentId = opponent && 'runId' in opponent ? opponent.runId : undefined;
  const ids = opponentId ? [run.id, opponentId] : [run.id];
  const scores = useData('friends.scores', { setup: run.setup, ids }).data ?? [];
  // The player's own best on this board is already shown by `RankBadges`.
  const hasOtherScores = scores.some(
    ({ id, kind, player }) =>
      id !== run.id && (id === opponentId || kind !== 'player' || player !== run.player || saved?.isBest),
  );
  const guests = scores.filter(({ kind }) => kind !== 'player');
  const challenger = saved?.place && (guests.find(({ id }) => id === opponentId) ?? guests[0]);
  const unsaved = useUnsaved(({ runs }) => runs.find(({ entry }) => entry.recording.id === run.id));
  const { game } = launch.setup;
  const module = use(loadModule(launch.setup));
  const start = (next: Launch): void => replaceWith({ screen: 'play', launch: next });
  const playAgain = (): void => start(opponentId ? launch : module.result.again(launch));
  const sameLevel = { ...onSameLevel(launch), opponent };
  const heading = module.result.heading?.(run.outcome, run.title) ?? gameText(game, 'resultHeading');
  const isNewBest = (saved?.isBest ?? false) && run.outcome.score > 0;
  const isWin = isNewBest || race?.verdict === 'won';
  useResultAnimation(run.id, isWin);
  useKeys((event) => actionFor(event.code, currentBindings()) === 'restart' && playAgain());
  return (
    <Screen
      title={launchName(launch)}
      game={game}
      backdrop={module.result.backdrop?.(run)}
      actions={<Sharing run={run} stored={saved !== null} />}
      player={<PlayerButton />}
      className="result"
    >
      <section className="result-summary" id="result-summary">
        <h2>{(race && raceHeading(race, launch, run.player)) ?? heading}</h2>
        <p className="result-score" data-testid="score" data-best={isNewBest || undefined}>
          <CountedScore ruleSet={run.setup} score={run.outcome.score} />
        </p>
        {isWin && <Confetti />}
        {race?.fault && <p className="muted">{race.fault}</p>}
        {race?.caveat && <p className="muted">{t(`result.caveat.${race.caveat}`, { name: race.name })}</p>}
        {saved && <RankBadges saved={saved} hasOtherScores={hasOtherScores} />}
      </section>
      {hasOtherScores && (
        <div className="result-level-scores">
          <LevelScores ruleSet={run.setup} scores={scores} ids={ids} />
          {challenger && <ReplyButton run={run} rival={challenger} />}
        </div>
      )}
      <NewTrophies runId={run.id} />
      {unsaved && <UnsavedNotice run={unsaved} onSaved={(stored) => updatePlace({ ...place, saved: stored })} />}
      <module.result.Details run={run} earlierBest={earlierBest} />
      <div className="row result-actions">
        <Button
          data-autofocus
          className="large"
          tone="primary"
          icon={RotateCcw}
          aria-describedby="result-summary"
          onClick={playAgain}
        >
          {t('result.again')}
          <span aria-hidden>
            <ActionKeys actions={['restart']} />
          </span>
        </Button>
        {module.result.Actions && <module.result.Actions run={run} />}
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
