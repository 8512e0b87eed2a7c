import { Problem } from '../../../games/core/problem';

const [VERDICT, WANTED, HOLDING] = [0, 1, 2];
const [OPEN, CANCELLED, SETTLED] = [0, 1, 2];
/** Only a worker that has died keeps the main thread waiting until this has passed. */
const LONGEST_WAIT_MS = 30_000;
/** Writes come in bursts, and the worker should not begin again between two of them. */
const QUIET_MS = 300;

class MustMakeWay extends Error {}

/**
 * What the main thread and a worker share while the worker imports or exports. Ending its thread would leave half a
 * file, and could not tell whether a commit came first, so the worker is asked to stop.
 */
export class Reins {
  private readonly cells: Int32Array;
  private quiet: NodeJS.Timeout | undefined;

  constructor(readonly shared = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Int32Array(shared);
  }

  /** For the main thread. Of this and `settle`, the first wins. */
  cancel(): void {
    Atomics.compareExchange(this.cells, VERDICT, OPEN, CANCELLED);
  }

  /** For the main thread: whether the worker was cancelled in time, and is not writing to the database. */
  get canBeEnded(): boolean {
    return Atomics.load(this.cells, VERDICT) === CANCELLED && !Atomics.load(this.cells, HOLDING);
  }

  /** For the main thread, before it writes. Returns once the worker has let go of the database. */
  makeWay(): void {
    Atomics.store(this.cells, WANTED, 1);
    Atomics.wait(this.cells, HOLDING, 1, LONGEST_WAIT_MS);
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.clear(WANTED), QUIET_MS);
  }

  /** For the worker, between any two items. Throws if it is to stop. */
  heed(): void {
    if (Atomics.load(this.cells, VERDICT) === CANCELLED) throw new Problem('cancelled');
    if (Atomics.load(this.cells, HOLDING) && Atomics.load(this.cells, WANTED)) throw new MustMakeWay();
  }

  /** For the worker, before the step that cannot be taken back. Throws if it was cancelled first. */
  settle(): void {
    if (Atomics.compareExchange(this.cells, VERDICT, OPEN, SETTLED) === CANCELLED) throw new Problem('cancelled');
  }

  /** For the worker: runs a transaction as the only writer, and anew whenever it had to make way. */
  hold<Result>(transaction: () => Result): Result {
    for (;;) {
      Atomics.store(this.cells, HOLDING, 1);
      try {
        this.heed();
        return transaction();
      } catch (error) {
        if (!(error instanceof MustMakeWay)) throw error;
      } finally {
        this.clear(HOLDING);
      }
      Atomics.wait(this.cells, WANTED, 1, QUIET_MS);
    }
  }

  /** For the worker: does something brief as the only writer, unless the main thread is writing. */
  ifFree(work: () => void): void {
    Atomics.store(this.cells, HOLDING, 1);
    try {
      if (!Atomics.load(this.cells, WANTED)) work();
    } finally {
      this.clear(HOLDING);
    }
  }

  private clear(cell: number): void {
    Atomics.store(this.cells, cell, 0);
    Atomics.notify(this.cells, cell);
  }
}
