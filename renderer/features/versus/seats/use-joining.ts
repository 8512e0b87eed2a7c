import { useEffectEvent, useLayoutEffect } from 'react';
import { openDialog } from '../../../platform/input/focus';
import { usePad } from '../../../platform/input/pad-target';
import { keySets } from '../devices/key-sets';

/** The first two return whether they took the press, which otherwise goes on to work the menu. */
interface Joining {
  readonly onKey: (set: number, code: string) => boolean;
  readonly onPad: (pad: number) => boolean;
  readonly onStart: () => void;
}

/** Listens for the keys of each set, and for the buttons of each pad. */
export function useJoining({ onKey, onPad, onStart }: Joining): void {
  const hearKey = useEffectEvent((event: KeyboardEvent): void => {
    // Ignore the synthetic keys that a pad sends to move through menus.
    if (!event.isTrusted || openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    const set = keySets().findIndex((keys) => Object.values(keys).includes(event.code));
    if (set < 0 || !onKey(set, event.code)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  const hearPad = useEffectEvent(onPad);
  const hearStart = useEffectEvent(onStart);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => hearKey(event);
    const nothing = (): undefined => undefined;
    window.addEventListener('keydown', listener, true);
    usePad.setState({
      game: {
        wantsPad: () => false,
        holderOf: nothing,
        join: (pad) => hearPad(pad),
        start: () => hearStart(),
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
