import { MAX_TICKS, MAX_WORK, type Outcome, type Rules, type Setup } from './game';
import { ASSISTANCE, type InputSource } from './input';
import { InputLog, LogSource } from './input-log';
import { Problem } from './problem';

/** What a view may know of one player of a game. */
export interface Runner<Level = unknown, State = unknown, Event = unknown> {
  readonly level: Level;
  readonly state: State;
  readonly tick: number;
  /** What happened since the last frame was drawn. */
  readonly events: readonly Event[];
}

/** One runner and its source of input. Live play, replays, ghosts, bots and score checks all go through here. */
export class Playthrough<Level = unknown, State = unknown, Event = unknown> implements Runner<Level, State, Event> {
  readonly log = new InputLog();
  readonly events: Event[] = [];
  state: State;
  tick = 0;
  assisted = false;
  /** It ends here even if its game is not over: at the end of its log, at a time limit, or where it was given up. */
  lastTick = MAX_TICKS;
  /** While this is set `step` does nothing, so that one runner can wait while others on its clock play on. */
  onHold = false;
  private pendingFlags = 0;

  constructor(
    readonly rules: Rules<Level, State, Event>,
    readonly setup: Setup,
    public source: InputSource<Level, State>,
    readonly level: Level = rules.load(setup),
  ) {
    this.state = rules.start(level);
  }

  get over(): boolean {
    return this.tick >= MAX_TICKS || this.rules.isOver(this.state) || this.work >= MAX_WORK;
  }

  get hasEnded(): boolean {
    return this.tick >= this.lastTick || this.over;
  }

  get work(): number {
    return this.rules.work?.(this.state) ?? 0;
  }

  /** Adds `HINT`, `SINGLE_STEP` or `TAKE_OVER` to the next input. */
  flagNextInput(flag: number): void {
    this.pendingFlags |= flag;
  }

  step(): void {
    if (this.hasEnded || this.onHold) return;
    const input = this.source.next(this.level, this.state, this.tick) | this.pendingFlags;
    this.pendingFlags = 0;
    this.assisted ||= (input & ASSISTANCE) !== 0;
    this.log.push(input);
    this.rules.step(this.level, this.state, input, this.events);
    this.tick++;
  }

  /** Plays on to `tick`, or to the end, with nobody watching. */
  skipTo(tick: number): void {
    while (this.tick < tick && !this.hasEnded && !this.onHold) {
      this.step();
      if (this.events.length > 0) this.events.length = 0;
    }
  }

  outcome(): Outcome {
    const standing = this.rules.standing(this.level, this.state, this.tick);
    return { ...standing, ticks: this.tick, finished: this.over, assisted: this.assisted };
  }
}

/** A tick of any game, in the units of `Rules.work`. */
const TICK_WORK = 10;
const SPEND_TICKS = 1200;

/**
 * Plays a log to its end. Give the result another source to carry on from there.
 * `spend` is told of the work as it is done, and may throw to stop it.
 */
export function playLog<Level, State, Event>(
  rules: Rules<Level, State, Event>,
  setup: Setup,
  inputs: Uint8Array,
  spend?: (work: number) => void,
): Playthrough<Level, State, Event> {
  const source = new LogSource(inputs);
  const playthrough = new Playthrough<Level, State, Event>(rules, setup, source);
  let spent = 0;
  do {
    playthrough.skipTo(Math.min(source.ticks, playthrough.tick + SPEND_TICKS));
    const work = playthrough.work + TICK_WORK * playthrough.tick + (setup.level?.length ?? 0);
    spend?.(work - spent);
    spent = work;
  } while (playthrough.tick < source.ticks && !playthrough.over);
  if (playthrough.tick < source.ticks)
    throw new Problem(playthrough.work < MAX_WORK ? 'invalid-inputs' : 'run-too-heavy');
  return playthrough;
}
