import { TICKS_PER_SECOND } from './game';

/** A longer gap between frames is a stall: play waits for the player, instead of racing to catch up. */
const LONGEST_FRAME_MS = 100;

/** Turns frames of any length into whole ticks. */
export class Clock {
  speed = 1;
  /** How far the present lies between the last tick and the next, from 0 up to 1. */
  fraction = 0;

  ticksFor(elapsedMs: number): number {
    const due = this.fraction + (Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(due);
    this.fraction = due - ticks;
    return ticks;
  }
}
