import type { GameId } from '../../games/core/game';

export interface Errand {
  readonly files: readonly string[];
  readonly game?: GameId;
  readonly player?: string;
  /** Whether a lone file is played straight away, or offered first. */
  readonly startAtOnce: boolean;
}

/** Holds what was asked for from outside, until the window is there to collect it. */
export class Inbox {
  onDelivery: () => void = () => undefined;
  private readonly errands: Errand[] = [];

  deliver(errand: Errand): void {
    this.errands.push(errand);
    this.onDelivery();
  }

  collect(): Errand[] {
    return this.errands.splice(0);
  }
}
