import { useLayoutEffect } from 'react';
import { currentBindings } from '../../platform/data/arcade';
import { actionFor, type Bindings } from '../../platform/input/actions';
import { isTextField, openDialog } from '../../platform/input/focus';
import { HeldActions } from '../../platform/input/held-actions';
import { type PadHolder, type PadTarget, usePad } from '../../platform/input/pad-target';
import { usePauseKeys } from '../../platform/input/use-keys';
import { useModals } from '../../platform/navigation/modals';
import { TEST_PLAY_KEY } from './key-list';
import type { Session } from './session';
import { press, pressEscape, release } from './session-input';

function isForAControl({ code, target }: KeyboardEvent): boolean {
  const pressesControl = (code === 'Space' || code === 'Enter') && target instanceof Element;
  return isTextField(target) || (pressesControl && target.matches('button, input'));
}

/** What one of a session's people plays with. */
export interface SeatInput {
  readonly bindings: () => Bindings;
  readonly holdsPad: (pad: number) => boolean;
}

export const SOLO_INPUTS: readonly SeatInput[] = [{ bindings: currentBindings, holdsPad: () => true }];

/** Feeds the keyboard and the pads to a session, and pauses it when the window loses focus or a dialog opens. */
export function useGameInput(session: Session, seats: readonly SeatInput[], testPlay = false): void {
  usePauseKeys(seats[0]!.bindings().pause, () => press(session, 'pause'));
  // A plain effect could run after the first frame, and miss a key pressed on it.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const heldBySeat = seats.map(
      (_, seat) =>
        new HeldActions({
          press: (action) => press(session, action, seat),
          release: (action) => release(session, action, seat),
        }),
    );
    const releaseAll = (): void => heldBySeat.forEach((held) => held.releaseAll());

    // A tap on Alt would hand the keyboard to the menu bar, and the game would run on without it.
    const keepFromMenuBar = (event: KeyboardEvent): void => {
      if (event.code.startsWith('Alt') && !session.isPaused()) event.preventDefault();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      keepFromMenuBar(event);
      if (event.defaultPrevented || openDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === 'Escape') return event.repeat ? undefined : pressEscape(session);
      const actions = seats.map(({ bindings }) => actionFor(event.code, bindings()));
      const action = actions.find(Boolean);
      if (!action && testPlay && event.code === TEST_PLAY_KEY && !event.repeat) return session.leave();
      const paused = session.isPaused();
      if (!action || (paused && isForAControl(event))) return;
      // In a pause the arrows still move the focus.
      if (!paused || !event.code.startsWith('Arrow')) event.preventDefault();
      if (!event.repeat) heldBySeat[actions.indexOf(action)]!.press(event.code, action);
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      keepFromMenuBar(event);
      // macOS does not report the keys that are let go while Command is down.
      if (event.key === 'Meta') releaseAll();
      // Windows reports only one of the two Shifts, if both were down.
      const codes = event.key === 'Shift' && !event.shiftKey ? ['ShiftLeft', 'ShiftRight'] : [event.code];
      for (const held of heldBySeat) for (const code of codes) held.release(code);
    };

    document.addEventListener('keydown', onKeyDown, { signal });
    document.addEventListener('keyup', onKeyUp, { signal });
    window.addEventListener('beforeunload', () => session.checkpoint(), { signal });
    const holders = session.people.map(({ controller }, seat): PadHolder => ({
      press: (action) => heldBySeat[seat]!.press(`pad ${action}`, action),
      release: (action) => heldBySeat[seat]!.release(`pad ${action}`),
      steer: controller.steer?.bind(controller),
    }));
    const game: PadTarget = {
      wantsPad: () => !session.isPaused(),
      holderOf: (pad) => holders[seats.findIndex(({ holdsPad }) => holdsPad(pad))],
      start: () => press(session, 'pause'),
      escape: () => pressEscape(session),
      unplugged: () => session.pause(),
    };
    usePad.setState({ game });
    const stops = [
      () => usePad.setState({ game: null }),
      // A key release may be missed during a pause.
      session.phase.subscribe((phase, before) => {
        if ([phase, before].includes('paused')) releaseAll();
        else if (before === 'countdown') for (const held of heldBySeat) held.pressAgain();
      }),
      window.arcade.listen('blur', () => session.pause()),
      useModals.subscribe(({ modals }) => modals.length > 0 && session.pause()),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [session, seats, testPlay]);
}
