import { useLayoutEffect, useEffectEvent } from 'react';
import { openDialog } from './focus';

/** Hears key presses meant for the screen: not repeats, not those that a control took, and none under a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent(onKey);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.repeat && !event.defaultPrevented && !openDialog()) handle(event);
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
