import { CalendarCheck, CalendarDays, Play, X } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import blockoutArt from '../../assets/art/card-blockout.png';
import mazeArt from '../../assets/art/card-maze.png';
import soLongArt from '../../assets/art/card-so_long.png';
import type { BoardInfo, Headline } from '../../electron/ipc/replies';
import type { GameId } from '../../games/core/game';
import { formatScore } from '../../texts/format';
import { t } from '../../texts/translate';
import { Button, IconButton } from '../components/button';
import { Picture } from '../components/picture';
import { WhenLoaded } from '../components/when-loaded';
import { mapTitle } from '../games/so_long/map-title';
import { ask } from '../state/ipc';
import { continueRun, openGame, playDaily } from '../state/launching';
import { refresh } from '../state/use-reply';
import type { CardDemos } from './use-card-demos';

const CardDemo = lazy(() => import('./card-demo'));
const ART: Record<GameId, string> = { so_long: soLongArt, blockout: blockoutArt, maze: mazeArt };

/** Short, and without the game's module, which the launcher does not load. */
function bestLabel({ title, settings: { width, height } }: BoardInfo): string {
  const where = width && height ? `${width}×${height}` : mapTitle(title);
  return where === '' ? t('launcher.best') : t('launcher.bestOn', { board: where });
}

interface GameCardProps {
  readonly game: GameId;
  readonly headline: Headline | undefined;
  readonly today: string;
  readonly dailyScore: number | null;
  readonly demos: CardDemos;
}

export function GameCard({ game, headline, today, dailyScore, demos }: GameCardProps): ReactNode {
  const name = t(`games.${game}.name`);
  const daily =
    dailyScore === null ? t('launcher.daily') : t('launcher.dailyDone', { score: formatScore(game, dailyScore) });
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
          <Picture className="pixel-art" src={ART[game]} alt="" />
          <WhenLoaded>{demos.playing === game && <CardDemo game={game} onEnd={demos.end} />}</WhenLoaded>
        </span>
        <span className="game-name">{name}</span>
        <span className="game-tagline">{t(`games.${game}.tagline`)}</span>
        <span className="game-best">
          {headline?.best ? (
            <>
              <bdi>{bestLabel(headline.best.board)}</bdi> <strong>{formatScore(game, headline.best.score)}</strong>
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
            onClick={() => void ask('runs.discard', { game }).then(refresh)}
          />
        </div>
      )}
      <Button
        className="game-daily"
        icon={dailyScore === null ? CalendarDays : CalendarCheck}
        data-focus-id={`daily ${game}`}
        aria-label={`${daily} (${name})`}
        onClick={() => void playDaily(game, today)}
      >
        {daily}
      </Button>
    </div>
  );
}
