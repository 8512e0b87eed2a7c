import { Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import blockoutArt from '../../assets/art/card-blockout.png';
import mazeArt from '../../assets/art/card-maze.png';
import soLongArt from '../../assets/art/card-so_long.png';
import type { Headline } from '../../electron/ipc/replies';
import type { GameId } from '../../games/core/game';
import { formatScore } from '../../texts/format';
import { t } from '../../texts/translate';
import { Button, IconButton } from '../components/button';
import { ask } from '../state/ipc';
import { continueRun, openGame } from '../state/launching';
import { refresh } from '../state/use-reply';

const ART: Record<GameId, string> = { so_long: soLongArt, blockout: blockoutArt, maze: mazeArt };

export function GameCard({ game, headline }: { readonly game: GameId; readonly headline?: Headline }): ReactNode {
  const name = t(`games.${game}.name`);
  return (
    <div className="game-slot" data-game={game}>
      <button type="button" className="game-card" data-focus-id={game} onClick={() => openGame(game)}>
        <span className="game-art">
          <img className="pixel-art" src={ART[game]} alt="" />
        </span>
        <span className="game-name">{name}</span>
        <span className="game-tagline">{t(`games.${game}.tagline`)}</span>
        <span className="game-best">
          {headline?.best ? (
            <>
              {t('launcher.best')} <strong>{formatScore(game, headline.best.score)}</strong>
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
    </div>
  );
}
