const MOST_A_SECOND = 3;

/** Keeps flashes too far apart to harm someone who is sensitive to them. All that flashes in one frame is one flash. */
export class FlashLimiter {
  private lastMs = -Infinity;

  allows(timeMs: number): boolean {
    if (timeMs - this.lastMs > 1000 / MOST_A_SECOND) this.lastMs = timeMs;
    return timeMs === this.lastMs;
  }
}
