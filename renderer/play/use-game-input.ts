import { useLayoutEffect } from 'react';
import { currentBindings } from '../data/arcade';
import type { Launch } from '../games/game-module';
import { actionFor } from '../input/actions';
import { isTextField, openDialog } from '../input/focus';
import { type PadTarget, usePad } from '../input/pad-target';
import { useModals } from '../navigation/modals';
import { TRIAL_KEY } from './key-list';
import type { Session } from './session';

function isForAControl({ code, target }: KeyboardEvent): boolean {
  const pressesControl = (code === 'Space' || code === 'Enter') && target instanceof Element;
  return isTextField(target) || (pressesControl && target.matches('button, input'));
}

/** Feeds the keyboard and the gamepad to a session, and pauses it when the player's attention goes elsewhere. */
export function useGameInput(session: Session, { trial }: Launch): void {
  // A plain effect could run after the first frame, and miss a key pressed on it.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === 'Escape') return event.repeat ? undefined : session.escape();
      const action = actionFor(event.code, currentBindings());
      if (!action && trial && event.code === TRIAL_KEY && !event.repeat) return session.leave();
      const paused = session.isPaused();
      if (!action || (paused && isForAControl(event))) return;
      // In a pause the arrows still move the focus.
      if (!paused || !event.code.startsWith('Arrow')) event.preventDefault();
      if (!event.repeat) session.press(action);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      const action = actionFor(event.code, currentBindings());
      if (action) session.release(action);
    };

    document.addEventListener('keydown', onKeyDown, { signal });
    document.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('beforeunload', () => session.checkpoint(), { signal });
    const { controller } = session.seats[0]!;
    const game: PadTarget = {
      wantsPad: () => !session.isPaused(),
      press: (action) => session.press(action),
      release: (action) => session.release(action),
      escape: () => session.escape(),
      steer: controller.steer?.bind(controller),
      unplugged: () => session.pause(),
    };
    usePad.setState({ game });
    const stops = [
      () => usePad.setState({ game: null }),
      window.arcade.listen('blur', () => session.pause()),
      useModals.subscribe(({ modals }) => modals.length > 0 && session.pause()),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [session, trial]);
}
