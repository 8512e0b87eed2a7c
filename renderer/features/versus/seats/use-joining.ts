import { useEffectEvent, useLayoutEffect } from 'react';
import { type Side, SIDES } from '../../../../games/core/match';
import { actionDirection, actionFor } from '../../../platform/input/actions';
import { openDialog } from '../../../platform/input/focus';
import { usePad } from '../../../platform/input/pad-target';
import { SIDE_BINDINGS } from './seating';

interface Joining {
  /** Returns whether it took the key, which otherwise goes on to move the focus. */
  readonly onKey: (side: Side) => boolean;
  readonly onPad: (pad: number) => void;
}

/** Listens for each side's direction keys, and any pad's Start. */
export function useJoining({ onKey, onPad }: Joining): void {
  const hearKey = useEffectEvent((event: KeyboardEvent): void => {
    // Ignore the synthetic keys that a pad sends to move through menus.
    if (!event.isTrusted || openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    const side = SIDES.find(
      (each) => actionDirection(actionFor(event.code, SIDE_BINDINGS[each]) ?? 'pause') !== undefined,
    );
    if (side === undefined || !onKey(side)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  const hearPad = useEffectEvent(onPad);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => hearKey(event);
    const nothing = (): undefined => undefined;
    window.addEventListener('keydown', listener, true);
    usePad.setState({
      game: {
        wantsPad: () => false,
        holderOf: nothing,
        start: (pad) => hearPad(pad),
        escape: nothing,
        unplugged: nothing,
      },
    });
    return () => {
      window.removeEventListener('keydown', listener, true);
      usePad.setState({ game: null });
    };
  }, []);
}
