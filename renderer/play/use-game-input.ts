import { useLayoutEffect } from 'react';
import { currentBindings } from '../data/arcade';
import type { Launch } from '../games/game-module';
import { actionFor } from '../input/actions';
import { isTextField, openDialog } from '../input/focus';
import { HeldActions } from '../input/held-actions';
import { type PadTarget, usePad } from '../input/pad-target';
import { usePauseKeys } from '../input/use-keys';
import { useModals } from '../navigation/modals';
import { TRIAL_KEY } from './key-list';
import type { Session } from './session';

function isForAControl({ code, target }: KeyboardEvent): boolean {
  const pressesControl = (code === 'Space' || code === 'Enter') && target instanceof Element;
  return isTextField(target) || (pressesControl && target.matches('button, input'));
}

/** Feeds the keyboard and the gamepad to a session, and pauses it when the player's attention goes elsewhere. */
export function useGameInput(session: Session, { trial }: Launch): void {
  usePauseKeys(currentBindings().pause, () => session.press('pause'));
  // A plain effect could run after the first frame, and miss a key pressed on it.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const held = new HeldActions(session);

    // A tap on Alt would hand the keyboard to the menu bar, and the game would run on without it.
    const keepFromMenuBar = (event: KeyboardEvent): void => {
      if (event.code.startsWith('Alt') && !session.isPaused()) event.preventDefault();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      keepFromMenuBar(event);
      if (event.defaultPrevented || openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === 'Escape') return event.repeat ? undefined : session.escape();
      const action = actionFor(event.code, currentBindings());
      if (!action && trial && event.code === TRIAL_KEY && !event.repeat) return session.leave();
      const paused = session.isPaused();
      if (!action || (paused && isForAControl(event))) return;
      // In a pause the arrows still move the focus.
      if (!paused || !event.code.startsWith('Arrow')) event.preventDefault();
      if (!event.repeat) held.press(event.code, action);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      keepFromMenuBar(event);
      // macOS does not report the keys that are let go while Command is down.
      if (event.key === 'Meta') held.releaseAll();
      else held.release(event.code);
    };

    document.addEventListener('keydown', onKeyDown, { signal });
    document.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('beforeunload', () => session.checkpoint(), { signal });
    const { controller } = session.seats[0]!;
    const game: PadTarget = {
      wantsPad: () => !session.isPaused(),
      press: (action) => held.press(`pad ${action}`, action),
      release: (action) => held.release(`pad ${action}`),
      escape: () => session.escape(),
      steer: controller.steer?.bind(controller),
      unplugged: () => session.pause(),
    };
    usePad.setState({ game });
    const stops = [
      () => usePad.setState({ game: null }),
      // A key may be let go unheard during a pause.
      session.phase.subscribe((phase, before) => [phase, before].includes('paused') && held.releaseAll()),
      window.arcade.listen('blur', () => session.pause()),
      useModals.subscribe(({ modals }) => modals.length > 0 && session.pause()),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [session, trial]);
}
