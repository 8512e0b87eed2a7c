import type { RunEnd } from '../../../../games/maze/lab/command-source';
import { findingsOf } from '../../../../games/maze/lab/debugger/findings';
import { momentOf, type PaneFrame } from '../../../../games/maze/lab/debugger/frame';
import { Playhead } from '../../../../games/maze/lab/debugger/playhead';
import { MOST_MEGABYTES, type Recording } from '../../../../games/maze/lab/debugger/recording';
import { limitsFor } from '../../../../games/maze/lab/limits';
import { t } from '../../../../games/text/translate';
import { BotRun, type BotSpec } from './bot-run';

const WAITING_AFTER_MS = 1500;

/** Keeps a result for as long as what it was worked out from stays the same. */
export class Cached<Value> {
  private last: { readonly key: string; readonly value: Value } | undefined;

  get(inputs: readonly unknown[], compute: () => Value): Value {
    const key = JSON.stringify(inputs);
    if (this.last?.key !== key) this.last = { key, value: compute() };
    return this.last.value;
  }
}

/** One run on the bench: its recording, the moment on show, and the bot while it runs. */
export class Pane {
  readonly playhead: Playhead;
  buildOutput = '';
  private botRun: BotRun | undefined;
  private readonly findings = new Cached<PaneFrame['findings']>();

  constructor(
    readonly recording: Recording,
    public end: RunEnd | null = null,
  ) {
    this.playhead = new Playhead(recording);
  }

  /** Nothing here is ended for silence or time, since the bot may be at a breakpoint. */
  async run(spec: BotSpec, signal: AbortSignal): Promise<void> {
    const { recording, playhead } = this;
    this.botRun = new BotRun(recording.mouse, spec, {
      limits: limitsFor(recording.mouse.arena, { silence: 0, seconds: 0 }),
      signal,
      log: (line) => recording.log.add(recording.length, line),
      answer: (line) => recording.answer(line),
      admits: () => playhead.wantsMore,
      isOver: () => recording.isFull,
    });
    const end = await this.botRun.finished;
    this.end = recording.isFull ? { ...end, error: t('maze.lab.endings.full', { most: MOST_MEGABYTES }) } : end;
  }

  /** Lets the bot go as far as the playhead now wants. */
  proceed(): void {
    this.botRun?.proceed();
  }

  frame(): PaneFrame {
    const { recording, playhead, end, buildOutput } = this;
    const { length, arrivals, track } = recording;
    const { pose, isAtEnd } = playhead;
    const findings = this.findings.get([length], () => findingsOf(recording));
    const moment = momentOf(recording, playhead);
    return {
      moment,
      pose,
      isAtEnd,
      length,
      moves: track.moves,
      arrivals,
      findings,
      state: this.state(),
      end,
      buildOutput,
    };
  }

  private state(): PaneFrame['state'] {
    if (this.end) return 'over';
    if (!this.botRun) return 'building';
    if (this.botRun.silentMs >= WAITING_AFTER_MS) return 'waiting';
    return this.recording.mouse.wasReset ? 'reset' : 'running';
  }
}
