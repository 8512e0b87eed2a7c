import { Worker } from 'node:worker_threads';

/** A little longer than from one checkpoint of a run to the next. */
const SPARE_MS = 4000;

/** Hands out new threads. Starting one takes longer than most jobs do, so one can be started ahead. */
export class Threads {
  private spare: { readonly worker: Worker; readonly expiry: NodeJS.Timeout } | undefined;

  constructor(private readonly path: string) {}

  /** The spare ends by itself unless this is called again soon, so that a menu holds no thread's memory. */
  keepSpare(): void {
    if (this.spare) return void this.spare.expiry.refresh();
    const worker = new Worker(this.path);
    this.spare = { worker, expiry: setTimeout(() => this.dropSpare(), SPARE_MS) };
    // A job's own thread will meet the same fault, and report it.
    worker.once('error', () => this.spare?.worker === worker && this.dropSpare());
  }

  dropSpare(): void {
    void this.takeSpare()?.terminate();
  }

  take(): Worker {
    return this.takeSpare() ?? new Worker(this.path);
  }

  private takeSpare(): Worker | undefined {
    const { spare } = this;
    clearTimeout(spare?.expiry);
    this.spare = undefined;
    return spare?.worker;
  }
}
