import { type Rules, type Setup, TICKS_PER_SECOND } from './game';
import { TAKE_OVER } from './input';
import { InputLog, LogSource } from './input-log';
import { Playthrough } from './playthrough';

/** Bounds the memory that a long run takes, while a seek never replays more than a fortieth of it. */
const MOST_SNAPSHOTS = 40;
const LEAST_INTERVAL = 5 * TICKS_PER_SECOND;
const STRIDE_TICKS = 60;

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

  /** Plays a little further ahead of the viewer. Returns false once there are no more snapshots to take. */
  scoutAhead(): boolean {
    const tick = this.snapshots.length * this.interval;
    if (tick > this.ticks) return false;
    this.scout.skipTo(Math.min(tick, this.scout.tick + STRIDE_TICKS));
    if (this.scout.tick === tick || this.scout.over)
      this.snapshots.push({ state: this.copy(this.scout.state), assisted: this.scout.assisted });
    return true;
  }

  /** Whether a seek to this tick is quick. */
  hasScouted(tick: number): boolean {
    return this.snapshots.length > Math.floor(Math.min(tick, this.ticks) / this.interval);
  }

  seek(wanted: number): void {
    const tick = Math.min(wanted, this.ticks);
    const index = Math.floor(tick / this.interval);
    while (!this.hasScouted(tick)) this.scoutAhead();
    const { state, assisted } = this.snapshots[index]!;
    Object.assign(this.playthrough, { state: this.copy(state), assisted, tick: index * this.interval });
    this.playthrough.skipTo(tick);
  }

  private copy(state: unknown): unknown {
    return this.scout.rules.copy?.(state) ?? structuredClone(state);
  }
}

/** The log before `tick`, then one idle tick that marks it as taken over, so that no part of it can ever be ranked. */
export function takeOverLog(inputs: Uint8Array, tick: number): Uint8Array {
  const [source, log] = [new LogSource(inputs), new InputLog()];
  for (let each = 0; each < tick; each++) log.push(source.next(null, null, each));
  log.push(TAKE_OVER);
  return log.toBytes();
}
