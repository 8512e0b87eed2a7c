import type { ReactNode } from 'react';
import { type GameId, GAMES } from '../../games/core/game';
import { t } from '../../texts/translate';
import { Choice } from './fields';

export function GameChoice(props: { readonly value: GameId; readonly onChange: (game: GameId) => void }): ReactNode {
  const options = GAMES.map((game) => ({ value: game, label: t(`games.${game}.name`) }));
  return <Choice label={t('scores.game')} hideLabel options={options} {...props} />;
}
