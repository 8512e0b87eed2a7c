import { createStore } from 'zustand';

export const SERVE_DELAY_MS = 1400;

/** In a match, a side stops for a moment after a lost ball, and then serves by itself. */
export class ServeDelay {
  readonly isOn = createStore<boolean>(() => false);
  private leftMs = 0;

  begin(): void {
    this.leftMs = SERVE_DELAY_MS;
    this.isOn.setState(true, true);
  }

  pass(elapsedMs: number): void {
    this.leftMs -= elapsedMs;
    this.isOn.setState(this.leftMs > 0, true);
  }
}
