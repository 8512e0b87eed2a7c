import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { useArcade } from '../../platform/data/arcade';
import { goTo } from '../../platform/navigation/places';
import { Button } from '../controls/button';
import { Emblem } from './emblem';

export function PlayerBadge(): ReactNode {
  const player = useArcade((state) => state.player);
  if (player === null) return null;
  return (
    <span className="player-badge" data-testid="current-player">
      <Emblem name={player} />
      <bdi>{player}</bdi>
    </span>
  );
}

export function PlayerButton(): ReactNode {
  const player = useArcade((state) => state.player);
  return (
    <Button
      icon={player === null ? UserRound : undefined}
      className="player-button"
      data-focus-id="player"
      aria-label={player === null ? undefined : t('players.switch', { name: player })}
      onClick={() => goTo({ screen: 'players' })}
    >
      {player !== null && <Emblem name={player} />}
      <bdi>{player ?? t('players.choose')}</bdi>
    </Button>
  );
}
