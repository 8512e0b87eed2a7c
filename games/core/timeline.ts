import { type Rules, type Setup, TICKS_PER_SECOND } from './game';
import { TAKE_OVER } from './input';
import { LogSource } from './input-log';
import { Playthrough } from './playthrough';

/** Bounds the memory that a long run takes, while a seek never replays more than a hundredth of it. */
const MOST_SNAPSHOTS = 120;
const LEAST_INTERVAL = 5 * TICKS_PER_SECOND;

interface Snapshot {
  readonly state: unknown;
  readonly assisted: boolean;
}

/** A recorded run that can be wound to any tick. Its playthrough is for watching: seeking spoils its log. */
export class Timeline {
  readonly ticks: number;
  readonly playthrough: Playthrough;
  /** Runs ahead of the viewer, and leaves snapshots behind. */
  private readonly scout: Playthrough;
  private readonly snapshots: Snapshot[] = [];
  private readonly interval: number;

  constructor(rules: Rules, setup: Setup, inputs: Uint8Array) {
    const source = new LogSource(inputs);
    this.ticks = source.ticks;
    this.playthrough = new Playthrough(rules, setup, source);
    this.playthrough.lastTick = this.ticks;
    this.scout = new Playthrough(rules, setup, new LogSource(inputs), this.playthrough.level);
    this.interval = Math.max(LEAST_INTERVAL, Math.ceil(this.ticks / MOST_SNAPSHOTS));
  }

  /** Takes one more snapshot. Returns false once there are no more to take. */
  scoutAhead(): boolean {
    const tick = this.snapshots.length * this.interval;
    if (tick > this.ticks) return false;
    this.scout.skipTo(tick);
    this.snapshots.push({ state: structuredClone(this.scout.state), assisted: this.scout.assisted });
    return true;
  }

  seek(wanted: number): void {
    const tick = Math.min(wanted, this.ticks);
    const index = Math.floor(tick / this.interval);
    while (this.snapshots.length <= index) this.scoutAhead();
    const { state, assisted } = this.snapshots[index]!;
    Object.assign(this.playthrough, { state: structuredClone(state), assisted, tick: index * this.interval });
    this.playthrough.skipTo(tick);
  }
}

/** The log up to `tick`, then one tick that marks it as taken over, so that no part of it can ever be ranked. */
export function takeOverLog(rules: Rules, setup: Setup, inputs: Uint8Array, tick: number): Uint8Array {
  const playthrough = new Playthrough(rules, setup, new LogSource(inputs));
  playthrough.skipTo(tick);
  playthrough.flagNextInput(TAKE_OVER);
  playthrough.step();
  return playthrough.log.toBytes();
}
