import type { GameId } from '../../../games/core/game';

export interface OpenRequest {
  readonly files: readonly string[];
  readonly game?: GameId;
  readonly player?: string;
  /** Who plays it against the player. */
  readonly versus?: string;
  /** Whether a lone file is played straight away, or offered first. */
  readonly startAtOnce: boolean;
}

/** Queues files and games that were opened from outside, until the window collects them. */
export class OpenRequests {
  onDelivery: () => void = () => undefined;
  private readonly requests: OpenRequest[] = [];

  get isEmpty(): boolean {
    return this.requests.length === 0;
  }

  deliver(request: OpenRequest): void {
    this.requests.push(request);
    this.onDelivery();
  }

  collect(): OpenRequest[] {
    return this.requests.splice(0);
  }
}
