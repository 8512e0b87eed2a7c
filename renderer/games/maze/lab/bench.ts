import { createStore } from 'zustand';
import type { Setup } from '../../../../games/core/game';
import type { Frame, Press } from '../../../../games/maze/lab/frame';
import { ask } from '../../../platform/ipc';

export const BENCH_SPEEDS = [0.25, 1, 4, 16, 64] as const;
/** A beat is a turn, or a move of one cell. */
const BEATS_A_SECOND = 8;
const ALL_BEATS = 1e6;
const LONGEST_FRAME_MS = 100;

interface BenchState {
  /** Empty until the first ones arrive. Each holds the latest drawing and log. */
  readonly frames: readonly Frame[];
  readonly playing: boolean;
  /** Infinite while skipping to the end. */
  readonly speed: number;
}

export function isOver(frames: readonly Frame[]): boolean {
  return frames.length > 0 && frames.every(({ ended }) => ended !== null);
}

let lastSpeed = 1;

/**
 * One run of the bench. The mice live in the main process, which gets time from here once a frame, so that no bot can
 * send the window more than it asks for.
 */
export class Bench {
  readonly state = createStore<BenchState>(() => ({ frames: [], playing: true, speed: lastSpeed }));
  private readonly ticket = crypto.randomUUID();
  private readonly presses: Press[] = [];
  private isClosed = false;

  async run(setup: Setup, bots: readonly string[]): Promise<void> {
    const { ticket, state } = this;
    await ask('lab.start', { ticket, setup, bots });
    let last = await new Promise(requestAnimationFrame);
    while (!isOver(state.getState().frames)) {
      const now = await new Promise(requestAnimationFrame);
      if (this.isClosed) return;
      const { playing, speed, frames: before } = state.getState();
      const seconds = Math.max(1, Math.min(now - last, LONGEST_FRAME_MS)) / 1000;
      const beats = playing ? Math.min(seconds * speed * BEATS_A_SECOND, ALL_BEATS) : 0;
      last = now;
      const news = await ask('lab.advance', { ticket, beats, press: this.presses.shift() ?? null });
      const frames = news.map(({ drawn, log, ...frame }, pane) => ({
        ...frame,
        drawn: drawn ?? before[pane]?.drawn,
        log: log ?? before[pane]?.log,
      }));
      state.setState({ frames });
    }
  }

  setPlaying(playing: boolean): void {
    this.state.setState({ playing, speed: lastSpeed });
  }

  setSpeed(speed: number): void {
    this.state.setState({ speed: (lastSpeed = speed) });
  }

  skipToEnd(): void {
    this.state.setState({ playing: true, speed: Infinity });
  }

  press(press: Press): void {
    if (press === 'step') this.setPlaying(false);
    this.presses.push(press);
  }

  /** Stops the bots' programs. Their panes stay as they are. */
  stop(): void {
    void ask('jobs.cancel', { ticket: this.ticket });
    // A motion that is under way has to finish.
    this.setPlaying(true);
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }
}
