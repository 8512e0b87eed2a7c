import { type Action, actionDirection } from '../../platform/input/actions';
import type { Session } from './session';

// Where a player's action goes: to the session, to their controller, or nowhere.

export function press(session: Session, action: Action, seat = 0): void {
  const { policy } = session;
  const phase = session.phase.getState();
  if (phase === 'over' || policy.forbidden.includes(action)) return;
  if (action === 'pause') return session.isPaused() ? session.resume() : session.pause();
  if (action === 'quit') return session.leave();
  if (action === 'restart' && policy.restart) return session.restart();
  const { controller, saver } = session.people[seat] ?? {};
  if (phase === 'paused' || phase === 'countdown' || !controller || saver?.isSettled) return;
  if (phase === 'waiting' && (actionDirection(action) !== undefined || controller.startsClock?.(action))) session.go();
  controller.press(action);
}

export function release(session: Session, action: Action, seat = 0): void {
  session.people[seat]?.controller.release(action);
}

export function pressEscape(session: Session): void {
  press(session, session.policy.escape === 'leave' ? 'quit' : 'pause');
}
