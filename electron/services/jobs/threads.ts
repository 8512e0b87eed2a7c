import { Worker } from 'node:worker_threads';

/** A little longer than from one checkpoint of a run to the next. */
const SPARE_MS = 4000;

/** Starting a thread takes longer than most jobs do, so one is kept spare. It ends when idle, to save memory in menus. */
export class Threads {
  private spare: { readonly worker: Worker; readonly expiry: NodeJS.Timeout } | undefined;

  constructor(private readonly path: string) {}

  start(): Worker {
    const worker = new Worker(this.path);
    // A spare that fails is only dropped: the next job's thread will meet the same fault, and report it.
    return worker.on('error', () => this.spare?.worker === worker && this.dropSpare());
  }

  take(): Worker {
    return this.takeSpare() ?? this.start();
  }

  giveBack(worker: Worker): void {
    if (this.spare) void worker.terminate();
    else this.spare = { worker, expiry: setTimeout(() => this.dropSpare(), SPARE_MS) };
  }

  keepSpare(): void {
    this.giveBack(this.take());
  }

  dropSpare(): void {
    void this.takeSpare()?.terminate();
  }

  private takeSpare(): Worker | undefined {
    const { spare } = this;
    clearTimeout(spare?.expiry);
    this.spare = undefined;
    return spare?.worker;
  }
}
