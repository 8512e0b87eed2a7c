import type { Action } from './actions';

interface Receiver {
  press(action: Action): void;
  release(action: Action): void;
}

/** An action has several keys and a button of the pad. It is held until the last of them is let go. */
export class HeldActions {
  private readonly held = new Map<string, Action>();

  constructor(private readonly receiver: Receiver) {}

  press(key: string, action: Action): void {
    this.held.set(key, action);
    this.receiver.press(action);
  }

  release(key: string): void {
    const action = this.held.get(key);
    this.held.delete(key);
    if (action && ![...this.held.values()].includes(action)) this.receiver.release(action);
  }

  /** Presses the held actions again, for a receiver that was not listening when the keys went down. */
  pressAgain(): void {
    for (const action of this.held.values()) this.receiver.press(action);
  }

  releaseAll(): void {
    for (const key of this.held.keys()) this.release(key);
  }
}
