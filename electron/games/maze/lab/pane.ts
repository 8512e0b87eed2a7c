import type { Arena } from '../../../../games/maze/lab/arena';
import type { Frame, Press } from '../../../../games/maze/lab/frame';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { Pacer } from '../../../../games/maze/lab/pacer';
import { LogTail } from './log-tail';
import { type Entrant, Trial, type TrialEnd } from './bot-run';

/** Longer than elsewhere, since a bot on the bench may well idle until Reset is pressed. */
const BENCH_SECONDS = 60;

/** One bot on the bench. The window hands it time, and takes a frame in return. */
export class Pane {
  readonly finished: Promise<void>;
  private readonly mouse: Mouse;
  private readonly pacer: Pacer;
  private readonly trial: Trial;
  private readonly log = new LogTail();
  private end: TrialEnd | undefined;
  private drawnVersion = 0;

  constructor(arena: Arena, entrant: Entrant, signal: AbortSignal) {
    this.mouse = new Mouse(arena);
    this.mouse.watcher = this.pacer = new Pacer(this.mouse);
    this.trial = new Trial(this.mouse, entrant, {
      seconds: BENCH_SECONDS,
      signal,
      log: (text) => this.log.add(text),
      admits: (line) => this.pacer.admits(line),
    });
    this.finished = this.trial.finished.then((end) => void (this.end = end));
  }

  advance(beats: number, press: Press | null): Frame {
    this.pacer.advance(beats);
    if (press === 'step' || this.end?.ended === 'stopped') this.pacer.step();
    if (press === 'reset') this.mouse.wasReset = true;
    this.trial.proceed();
    return this.frame();
  }

  private frame(): Frame {
    const { card, crashes, wasReset, markings } = this.mouse;
    const { walls, colours, texts, version } = markings;
    const drawn = version === this.drawnVersion ? undefined : { walls, colours, texts };
    this.drawnVersion = version;
    const end = (!this.pacer.isMoving && this.end) || { ended: null };
    const { pose } = this.pacer;
    return { pose, stats: card.stats(), reached: card.reached, crashes, wasReset, ...end, drawn, log: this.log.take() };
  }
}
