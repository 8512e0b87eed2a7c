import type { Arena } from '../../../../games/maze/lab/arena';
import type { Frame, Press } from '../../../../games/maze/lab/frame';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { Pacer } from '../../../../games/maze/lab/pacer';
import { LogTail } from './log-tail';
import { type BotSpec, BotRun, type BotRunEnd } from './bot-run';

/** Longer than elsewhere, since a bot that is being watched may idle until Reset is pressed. */
const PANE_SECONDS = 60;

/** One bot that is being watched in the lab. The window advances it, and gets a frame to draw in return. */
export class Pane {
  readonly finished: Promise<void>;
  private readonly mouse: Mouse;
  private readonly pacer: Pacer;
  private readonly botRun: BotRun;
  private readonly log = new LogTail();
  private end: BotRunEnd | undefined;
  private drawnVersion = 0;

  constructor(arena: Arena, spec: BotSpec, signal: AbortSignal) {
    this.mouse = new Mouse(arena);
    this.mouse.watcher = this.pacer = new Pacer(this.mouse);
    this.botRun = new BotRun(this.mouse, spec, {
      seconds: PANE_SECONDS,
      signal,
      log: (text) => this.log.add(text),
      admits: (line) => this.pacer.admits(line),
    });
    this.finished = this.botRun.finished.then((end) => void (this.end = end));
  }

  advance(beats: number, press: Press | null): Frame {
    this.pacer.advance(beats);
    if (press === 'step' || this.end?.ended === 'stopped') this.pacer.step();
    if (press === 'reset') this.mouse.wasReset = true;
    this.botRun.proceed();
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
