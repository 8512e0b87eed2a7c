import type { TransferProgress } from '../../contract/replies';
import type { Reins } from './reins';

export type Report = (progress: TransferProgress) => void;

/** The part of the whole that each step takes up. */
const SPANS: Readonly<Record<TransferProgress['step'], readonly [number, number]>> = {
  replaying: [0, 100],
  writing: [0, 100],
  reading: [0, 20],
  checking: [20, 65],
  storing: [65, 100],
  finishing: [100, 100],
};

/** Tells how far a worker has come, once for each per cent, and stops it when its reins say so. */
export class Pace {
  private last: TransferProgress | undefined;

  constructor(
    readonly reins: Reins,
    private readonly report: Report,
  ) {}

  reach(step: TransferProgress['step'], share: number): void {
    const [from, to] = SPANS[step];
    const percent = Math.floor(from + (to - from) * Math.min(1, share));
    if (step !== this.last?.step || percent !== this.last.percent) this.report((this.last = { step, percent }));
    this.reins.heed();
  }

  /** Returns a function to call before each of `total` items. */
  counter(step: TransferProgress['step'], total: number): () => void {
    let done = 0;
    return () => this.reach(step, done++ / Math.max(1, total));
  }

  /** From here on it cannot be cancelled. */
  finish(): void {
    this.reins.settle();
    this.report({ step: 'finishing', percent: 100 });
  }
}
