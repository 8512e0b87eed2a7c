import { useEffect, useState } from 'react';
import type { GameId } from '../../../games/core/game';
import { reducedMotion } from '../../platform/data/arcade';

/** A demo loads only after the pointer or the focus has rested on its card for this long. */
const HOVER_DELAY_MS = 450;

export interface CardDemos {
  /** There is one stage, so one card plays at a time. */
  readonly playing: GameId | null;
  readonly want: (game: GameId) => void;
  readonly leave: (game: GameId) => void;
  readonly end: () => void;
}

export function useCardDemos(): CardDemos {
  const [wanted, setWanted] = useState<GameId | null>(null);
  const [playing, setPlaying] = useState<GameId | null>(null);
  useEffect(() => {
    if (wanted === null || reducedMotion()) return undefined;
    const timer = setTimeout(() => setPlaying(wanted), HOVER_DELAY_MS);
    return () => {
      clearTimeout(timer);
      setPlaying(null);
    };
  }, [wanted]);
  return {
    playing,
    want: setWanted,
    leave: (game) => setWanted((current) => (current === game ? null : current)),
    end: () => setPlaying(null),
  };
}
