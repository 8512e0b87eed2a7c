import { createStore } from 'zustand';

export const BREATHER_MS = 1400;

/** In a match a lost ball holds its own side for a moment, and the next one comes unasked. */
export class Breather {
  readonly isOn = createStore<boolean>(() => false);
  private leftMs = 0;

  begin(): void {
    this.leftMs = BREATHER_MS;
    this.isOn.setState(true, true);
  }

  pass(elapsedMs: number): void {
    this.leftMs -= elapsedMs;
    this.isOn.setState(this.leftMs > 0, true);
  }
}
