import { useLayoutEffect, useEffectEvent } from 'react';
import { wasClicked } from './clicks';
import { isTextField, openDialog } from './focus';

/**
 * Listens for key presses meant for the screen: not repeats, not those that a control handled, and none under a
 * dialog.
 */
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

/** Whether the focused control should get the key. Choices, sliders and controls that were just clicked do not. */
function controlTakes({ code, target, repeat }: KeyboardEvent): boolean {
  if (isTextField(target)) return true;
  const pressable = target instanceof Element && target.matches('button, [type=checkbox]');
  return code === 'Space' && pressable && !repeat && !wasClicked(target);
}

/** Handles the start and pause keys before the focused control does, unless the player moved the focus there. */
export function usePauseKeys(codes: readonly string[], toggle: () => void): void {
  const handle = useEffectEvent((event: KeyboardEvent): void => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (!codes.includes(event.code) || chord || openDialog() || controlTakes(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) toggle();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);
}
