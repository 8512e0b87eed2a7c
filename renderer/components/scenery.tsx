import type { ReactNode } from 'react';
import type { GameId } from '../../games/core/game';
import { frontendOf } from '../games/frontend';
import { WhenLoaded } from './when-loaded';

/** What lies behind a screen: its game's world, or else the arcade's hall. */
export function Scenery({ game }: { readonly game?: GameId }): ReactNode {
  const Backdrop = game === undefined ? undefined : frontendOf(game).Backdrop;
  return (
    <div className={Backdrop ? 'scenery' : 'scenery hall'} aria-hidden>
      <WhenLoaded>{Backdrop && <Backdrop />}</WhenLoaded>
    </div>
  );
}
