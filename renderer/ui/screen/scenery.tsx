import type { ComponentType, ReactNode } from 'react';
import type { GameId } from '../../../games/core/game';
import { Decoration } from '../controls/decoration';

const backdrops = new Map<GameId, ReactNode>();

export function registerBackdrop(game: GameId, Backdrop: ComponentType): void {
  backdrops.set(game, <Backdrop />);
}

/** A screen's background: its game's backdrop, or else the arcade hall. */
export function Scenery({ game }: { readonly game?: GameId }): ReactNode {
  const backdrop = game === undefined ? undefined : backdrops.get(game);
  return (
    <div className={backdrop ? 'scenery' : 'scenery hall'} aria-hidden>
      <Decoration>{backdrop}</Decoration>
    </div>
  );
}
