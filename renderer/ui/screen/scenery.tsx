import type { ComponentType, ReactNode } from 'react';
import type { GameId } from '../../../games/core/game';
import { Decoration } from '../controls/decoration';

export interface BackdropProps {
  /** Which of its backdrops, for a game that has several. */
  readonly variant?: string;
}

const backdrops = new Map<GameId, (props: BackdropProps) => ReactNode>();

export function registerBackdrop(game: GameId, Backdrop: ComponentType<BackdropProps>): void {
  backdrops.set(game, (props) => <Backdrop {...props} />);
}

/** A screen's background: its game's backdrop, or else the arcade hall. */
export function Scenery({ game, variant }: BackdropProps & { readonly game?: GameId }): ReactNode {
  const backdrop = game === undefined ? undefined : backdrops.get(game)?.({ variant });
  return (
    <div className={backdrop ? 'scenery' : 'scenery hall'} aria-hidden>
      <Decoration>{backdrop}</Decoration>
    </div>
  );
}
