import { createStore, type StoreApi } from 'zustand';
import type { Session } from '../../../play/session/session';

const COUNT_FROM = 3;
const COUNT_MS = 700;

/** Counts down whenever a session is about to play, and then lets it go. */
export class Countdown {
  /** What it shows. */
  readonly count: StoreApi<number>;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** `from` is for the first time, when there may be something to read. */
  constructor(session: Session, beforeGo: () => void, from = COUNT_FROM) {
    this.count = createStore(() => from);
    session.phase.subscribe((phase) => {
      this.close();
      if (phase !== 'countdown') return;
      this.count.setState(from, true);
      this.timer = setInterval(() => {
        this.count.setState(this.count.getState() - 1, true);
        if (this.count.getState() > 0) return;
        from = COUNT_FROM;
        beforeGo();
        session.go();
      }, COUNT_MS);
    });
  }

  close(): void {
    clearInterval(this.timer);
  }
}
