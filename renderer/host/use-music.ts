import { useEffect } from 'react';
import type { GameId } from '../../games/core/game';
import { playMusic } from './music';

export function useMusic(game: GameId, playing: boolean): void {
  useEffect(() => (playing ? playMusic(game) : undefined), [game, playing]);
}
