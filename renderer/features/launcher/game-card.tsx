import { CalendarCheck, CalendarDays, List, Play, X } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import type { BoardInfo, Headline, Score } from '../../../electron/contract/replies';
import { dailyChallenge } from '../../../games/core/challenges/challenges';
import type { GameId } from '../../../games/core/game';
import { formatScore } from '../../../games/core/formatting/score-text';
import { localDay } from '../../../games/text/local-day';
import { gameText, t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { Decoration } from '../../ui/controls/decoration';
import { Picture } from '../../ui/controls/picture';
import { WhenLoaded } from '../../ui/controls/when-loaded';
import { useData } from '../../platform/data/use-data';
import { frontendOf, modeFrontendOf } from '../../play/mode/frontend';
import { continuation, openGame, play } from '../../play/launch';
import { goTo } from '../../platform/navigation/places';
import type { CardDemos } from './use-card-demos';
import { modeOf } from '../../../games/core/registry';

const CardDemo = lazy(() => import('./card-demo'));
const waitingRuns = () => import('../../play/waiting-runs');
const ContinueDialog = lazy(async () => ({ default: (await waitingRuns()).ContinueDialog }));
const DiscardDialog = lazy(async () => ({ default: (await waitingRuns()).DiscardDialog }));
const WaitingList = lazy(async () => ({ default: (await waitingRuns()).WaitingList }));
function bestLabel(board: BoardInfo): string {
  const where = modeFrontendOf(board).shortBoardName?.(board);
  return where ? t('launcher.bestOn', { board: where }) : t('launcher.best');
}

interface GameCardProps {
  readonly game: GameId;
  readonly headline: Headline | undefined;
  readonly dailyScore: Score | null;
  readonly demos: CardDemos;
}

export function GameCard({ game, headline, dailyScore, demos }: GameCardProps): ReactNode {
  const name = gameText(game, 'name');
  const waiting = useData('runs.waiting', { game }).data ?? [];
  const [asking, setAsking] = useState<'list' | 'discard' | 'continue' | null>(null);
  const close = (): void => setAsking(null);
  // A card that starts a random key shows the best score of the random-key board.
  const { start, modes } = frontendOf(game);
  const onCard =
    typeof start === 'string'
      ? undefined
      : waiting.find(({ board }) => board.key === null && modeOf(board) === modeOf(start().setup));
  const waitingMode = waiting[0] && modeFrontendOf(waiting[0].board);
  // Only modes other than the game's first are named.
  const mode = waitingMode === modes[0] ? undefined : waitingMode?.name();
  const daily =
    dailyScore === null
      ? t('launcher.daily')
      : t('launcher.dailyDone', { score: formatScore(dailyScore, dailyScore.score) });
  return (
    <div className="game-slot" data-game={game}>
      <button
        type="button"
        className="game-card"
        data-focus-id={game}
        onClick={() => (onCard ? setAsking('continue') : openGame(game))}
        onPointerMove={() => demos.want(game)}
        onPointerLeave={() => demos.leave(game)}
        // The launcher's initial focus does not start a demo.
        onFocus={(event) => event.relatedTarget && demos.want(game)}
        onBlur={() => demos.leave(game)}
      >
        <span className="game-art" aria-hidden>
          <Picture className="pixel-art" src={frontendOf(game).cardArt} alt="" />
          <Decoration>{demos.playing === game && <CardDemo game={game} onEnd={demos.end} />}</Decoration>
        </span>
        <span className="game-name">{name}</span>
        <span className="game-tagline">{gameText(game, 'tagline')}</span>
        <span className="game-best">
          {headline?.best ? (
            <>
              <bdi>{bestLabel(headline.best.board)}</bdi>{' '}
              <strong>{formatScore(headline.best.board, headline.best.score)}</strong>
            </>
          ) : (
            headline && t('launcher.noBest')
          )}
        </span>
      </button>
      {waiting[0] && (
        <div className="game-continue">
          <Button
            tone="primary"
            icon={Play}
            aria-label={t('launcher.continueGame', { game: mode ? `${mode} (${name})` : name })}
            onClick={() => void continuation(waiting[0]!.id).then(goTo)}
          >
            <span>
              {t('launcher.continue')}
              {mode && <small> {mode}</small>}
            </span>
          </Button>
          {waiting.length > 1 ? (
            <Button
              icon={List}
              aria-label={t('waiting.list', { game: name, number: waiting.length })}
              onClick={() => setAsking('list')}
            >
              {waiting.length}
            </Button>
          ) : (
            <IconButton
              tone="plain"
              icon={X}
              label={t('launcher.discard', { game: name })}
              onClick={() => setAsking('discard')}
            />
          )}
        </div>
      )}
      <WhenLoaded>
        {asking === 'list' && waiting[0] && <WaitingList game={game} runs={waiting} onClose={close} />}
        {asking === 'discard' && waiting[0] && <DiscardDialog run={waiting[0]} onClose={close} />}
        {asking === 'continue' && onCard && (
          <ContinueDialog run={onCard} onContinue={goTo} onStartOver={() => openGame(game)} onClose={close} />
        )}
      </WhenLoaded>
      <Button
        className="game-daily"
        icon={dailyScore === null ? CalendarDays : CalendarCheck}
        data-focus-id={`daily ${game}`}
        aria-label={`${daily} (${name})`}
        onClick={() => play(dailyChallenge(game, localDay(Date.now())))}
      >
        {daily}
      </Button>
    </div>
  );
}
