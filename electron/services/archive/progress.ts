import type { TransferProgress } from '../../contract/replies';
import type { Cancellation } from './cancellation';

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

/** Reports a worker's progress, once for each per cent. Each call also throws if the work was cancelled. */
export class Progress {
  private last: TransferProgress | undefined;

  constructor(
    readonly cancellation: Cancellation,
    private readonly report: Report,
  ) {}

  update(step: TransferProgress['step'], share: number): void {
    const [from, to] = SPANS[step];
    const percent = Math.floor(from + (to - from) * Math.min(1, share));
    if (step !== this.last?.step || percent !== this.last.percent) this.report((this.last = { step, percent }));
    this.cancellation.throwIfStopped();
  }

  /** Returns a function to call before each of `total` items. */
  counter(step: TransferProgress['step'], total: number): () => void {
    let done = 0;
    return () => this.update(step, done++ / Math.max(1, total));
  }

  /** From here on it cannot be cancelled. */
  finish(): void {
    this.cancellation.refuseCancel();
    this.report({ step: 'finishing', percent: 100 });
  }
}
