import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../games/text/translate';
import { useArcade } from '../data/arcade';
import { goTo } from '../navigation/places';
import { Button } from './button';

export function PlayerBadge(): ReactNode {
  const player = useArcade((state) => state.player);
  if (player === null) return null;
  return (
    <span className="player-badge">
      <UserRound aria-hidden size={16} />
      <bdi>{player}</bdi>
    </span>
  );
}

export function PlayerButton(): ReactNode {
  const player = useArcade((state) => state.player);
  return (
    <Button
      icon={UserRound}
      className="player-button"
      data-focus-id="player"
      aria-label={player === null ? undefined : t('players.switch', { name: player })}
      onClick={() => goTo({ screen: 'players' })}
    >
      <bdi>{player ?? t('players.choose')}</bdi>
    </Button>
  );
}
