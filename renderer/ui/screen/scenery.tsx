import type { ReactNode } from 'react';
import type { GameId } from '../../../games/core/game';
import { frontendOf } from '../../play/mode/frontend';
import { Decoration } from '../controls/decoration';

/** What lies behind a screen: its game's world, or else the arcade's hall. */
export function Scenery({ game }: { readonly game?: GameId }): ReactNode {
  const Backdrop = game === undefined ? undefined : frontendOf(game).Backdrop;
  return (
    <div className={Backdrop ? 'scenery' : 'scenery hall'} aria-hidden>
      <Decoration>{Backdrop && <Backdrop />}</Decoration>
    </div>
  );
}
