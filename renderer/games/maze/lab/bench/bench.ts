import { createStore } from 'zustand';
import type { RequestOf } from '../../../../../electron/contract/contract';
import type { BenchAction, BenchFrame, Inspection, PaneFrame } from '../../../../../games/maze/lab/debugger/frame';
import { ask } from '../../../../platform/ipc';
import { confirmExport } from '../../../../platform/navigation/toasts';

export const BENCH_SPEEDS = [0.25, 1, 4, 16, 64] as const;
/** A beat is a turn, or a half step. */
const BEATS_A_SECOND = 12;
const LONGEST_FRAME_MS = 100;
/** A paused bot may still build, log or end. */
const PAUSED_POLL_MS = 200;
/** While it skips, drawing every frame would take the processor from the bot. */
const SKIPPING_POLL_MS = 250;
const MOST_ACTIONS = 100;

interface BenchState {
  /** Undefined until the first one arrives. */
  readonly frame: BenchFrame | undefined;
  readonly inspection: Inspection;
  readonly playing: boolean;
  readonly speed: number;
}

export function hasEnded(frame: BenchFrame | undefined): boolean {
  return frame !== undefined && frame.panes.every(({ end }) => end !== null);
}

/** Whether every bot has ended, and its end is on show. */
export function isOver(frame: BenchFrame | undefined): boolean {
  return hasEnded(frame) && frame!.panes.every(({ isAtEnd }) => isAtEnd);
}

/** Keeps the old value where the new one is the same, so that React skips what shows it. */
function reuse<Value>(old: Value | undefined, value: Value): Value {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(value) ? old : value;
}

function merged(old: BenchFrame | undefined, { panes, inspected, parting }: BenchFrame): BenchFrame {
  const mergedPane = (pane: PaneFrame, before: PaneFrame | undefined): PaneFrame => ({
    ...pane,
    moment: before?.moment.position === pane.moment.position ? before.moment : pane.moment,
    findings: reuse(before?.findings, pane.findings),
  });
  return {
    panes: panes.map((pane, index) => mergedPane(pane, old?.panes[index])),
    inspected: {
      ...inspected,
      commands: reuse(old?.inspected.commands, inspected.commands),
      log: reuse(old?.inspected.log, inspected.log),
    },
    parting: reuse(old?.parting, parting),
  };
}

let lastSpeed = 1;

/**
 * One run of the bench. The recordings live in the main process, which gets time from here once a frame, so that no bot
 * can send the window more than it asks for.
 */
export class Bench {
  readonly state = createStore<BenchState>(() => ({
    frame: undefined,
    inspection: { pane: 0, withDrawing: false, search: '', cell: null },
    playing: true,
    speed: lastSpeed,
  }));
  hasSkipped = false;
  private readonly ticket = crypto.randomUUID();
  private readonly actions: BenchAction[] = [];
  private isClosed = false;
  private isStale = true;
  private isSkipping = false;
  private wake: (() => void) | undefined;

  /** `seeksFault` skips to the end, and then goes to the first thing that went wrong. */
  constructor(
    private seeksFault: boolean,
    before?: Bench,
  ) {
    if (before) this.inspect({ ...before.state.getState().inspection, pane: 0 });
    if (seeksFault) this.skipToEnd();
  }

  async run(request: Omit<RequestOf<'lab.start'>, 'ticket'>): Promise<void> {
    const { ticket, state } = this;
    await ask('lab.start', { ticket, ...request });
    for (let last = performance.now(); ;) {
      await this.somethingToShow();
      const now = await new Promise(requestAnimationFrame);
      if (this.isClosed) return;
      const { playing, speed, inspection, frame: before } = state.getState();
      const seconds = Math.max(1, Math.min(now - last, LONGEST_FRAME_MS)) / 1000;
      [last, this.isStale] = [now, false];
      const beats = playing ? seconds * speed * BEATS_A_SECOND : 0;
      const actions = this.actions.splice(0, MOST_ACTIONS);
      const frame = merged(before, await ask('lab.advance', { ticket, beats, actions, inspection }));
      state.setState(isOver(frame) && this.actions.length === 0 ? { frame, playing: false } : { frame });
      if (this.seeksFault) this.seekFault(frame);
    }
  }

  /** At the end, it plays the recording again. */
  setPlaying(playing: boolean): void {
    if (!playing) return this.seek('pause');
    this.isSkipping = false;
    if (isOver(this.state.getState().frame)) this.actions.push({ move: 0 });
    this.change({ playing });
  }

  setSpeed(speed: number): void {
    this.change({ speed: (lastSpeed = speed) });
  }

  /** Pauses, and goes somewhere. */
  seek(action: BenchAction): void {
    this.seeksFault = this.isSkipping = false;
    this.actions.push(action);
    this.change({ playing: false });
  }

  skipToEnd(): void {
    this.hasSkipped = this.isSkipping = true;
    this.actions.push('skip');
    this.change({ playing: true });
  }

  reset(): void {
    this.isSkipping = false;
    this.actions.push('reset');
    this.change({});
  }

  inspect(change: Partial<Inspection>): void {
    this.change({ inspection: { ...this.state.getState().inspection, ...change } });
  }

  async saveLog(name: string): Promise<void> {
    const { pane } = this.state.getState().inspection;
    confirmExport(await ask('lab.saveLog', { ticket: this.ticket, pane, name }));
  }

  /** Stops the bots' programs. Their recordings stay. */
  stop(): void {
    void ask('jobs.cancel', { ticket: this.ticket });
  }

  close(): void {
    this.isClosed = true;
    this.wake?.();
    this.stop();
  }

  private change(change: Partial<BenchState>): void {
    this.state.setState(change);
    this.isStale = true;
    this.wake?.();
  }

  private async somethingToShow(): Promise<void> {
    const { playing, frame } = this.state.getState();
    if ((playing && !this.isSkipping) || this.isStale || this.isClosed) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (playing || !hasEnded(frame)) setTimeout(resolve, playing ? SKIPPING_POLL_MS : PAUSED_POLL_MS);
    });
  }

  private seekFault(frame: BenchFrame): void {
    const { findings } = frame.panes[0]!;
    if (!isOver(frame) && !findings.some(({ kind }) => kind === 'standstill')) return;
    this.seeksFault = false;
    if (findings[0]) this.seek({ position: findings[0].position });
  }
}
