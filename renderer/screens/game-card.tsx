import { CalendarCheck, CalendarDays, Play, X } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { BoardInfo, Headline, Score } from '../../electron/ipc/replies';
import { dailyChallenge } from '../../games/core/challenges';
import type { GameId } from '../../games/core/game';
import { formatScore } from '../../games/text/format';
import { gameText, t } from '../../games/text/translate';
import { Button, IconButton } from '../components/button';
import { Picture } from '../components/picture';
import { WhenLoaded } from '../components/when-loaded';
import { ask } from '../data/ipc';
import { frontendOf } from '../games/frontend';
import { continueRun, openGame, play } from '../navigation/launch';
import type { CardDemos } from './use-card-demos';

const CardDemo = lazy(() => import('./card-demo'));
function bestLabel(board: BoardInfo): string {
  const where = frontendOf(board.game).shortBoardName?.(board);
  return where ? t('launcher.bestOn', { board: where }) : t('launcher.best');
}

interface GameCardProps {
  readonly game: GameId;
  readonly headline: Headline | undefined;
  readonly today: string;
  readonly dailyScore: Score | null;
  readonly demos: CardDemos;
}

export function GameCard({ game, headline, today, dailyScore, demos }: GameCardProps): ReactNode {
  const name = gameText(game, 'name');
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
        onClick={() => openGame(game)}
        onPointerMove={() => demos.want(game)}
        onPointerLeave={() => demos.leave(game)}
        // The focus that the launcher itself places, on arriving, starts nothing.
        onFocus={(event) => event.relatedTarget && demos.want(game)}
        onBlur={() => demos.leave(game)}
      >
        <span className="game-art" aria-hidden>
          <Picture className="pixel-art" src={frontendOf(game).cardArt} alt="" />
          <WhenLoaded>{demos.playing === game && <CardDemo game={game} onEnd={demos.end} />}</WhenLoaded>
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
      {headline?.hasSuspendedRun && (
        <div className="game-continue">
          <Button
            tone="primary"
            icon={Play}
            aria-label={t('launcher.continueGame', { game: name })}
            onClick={() => void continueRun(game)}
          >
            {t('launcher.continue')}
          </Button>
          <IconButton
            tone="plain"
            icon={X}
            label={t('launcher.discard', { game: name })}
            onClick={() => void ask('runs.discard', { game })}
          />
        </div>
      )}
      <Button
        className="game-daily"
        icon={dailyScore === null ? CalendarDays : CalendarCheck}
        data-focus-id={`daily ${game}`}
        aria-label={`${daily} (${name})`}
        onClick={() => play(dailyChallenge(game, today))}
      >
        {daily}
      </Button>
    </div>
  );
}
