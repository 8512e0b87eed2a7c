import { Problem } from '../../../games/core/problem';

const [STATE, MAIN_WANTS_LOCK, WORKER_HAS_LOCK] = [0, 1, 2];
const [OPEN, CANCELLED, TOO_LATE] = [0, 1, 2];
/** A timeout in case the worker has died. */
const LONGEST_WAIT_MS = 30_000;
/** Writes come in bursts, and the worker should not begin again between two of them. */
const QUIET_MS = 300;

class Interrupted extends Error {}

/**
 * Lets the main thread cancel or interrupt a worker that imports or exports. Ending its thread would leave half a
 * file, and could not tell whether a commit came first, so the worker is asked to stop.
 */
export class Cancellation {
  private readonly cells: Int32Array;
  private quiet: NodeJS.Timeout | undefined;

  constructor(readonly shared = new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Int32Array(shared);
  }

  /** For the main thread. It has no effect after `refuseCancel`. */
  cancel(): void {
    Atomics.compareExchange(this.cells, STATE, OPEN, CANCELLED);
  }

  /** For the main thread: whether the worker was cancelled in time, and is not writing to the database. */
  get canBeEnded(): boolean {
    return Atomics.load(this.cells, STATE) === CANCELLED && !Atomics.load(this.cells, WORKER_HAS_LOCK);
  }

  /** For the main thread, before it writes. Returns once the worker has let go of the database. */
  interruptWorker(): void {
    Atomics.store(this.cells, MAIN_WANTS_LOCK, 1);
    Atomics.wait(this.cells, WORKER_HAS_LOCK, 1, LONGEST_WAIT_MS);
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.clear(MAIN_WANTS_LOCK), QUIET_MS);
  }

  /** For the worker, between any two items. Throws if it is to stop. */
  throwIfStopped(): void {
    if (Atomics.load(this.cells, STATE) === CANCELLED) throw new Problem('cancelled');
    if (Atomics.load(this.cells, WORKER_HAS_LOCK) && Atomics.load(this.cells, MAIN_WANTS_LOCK)) throw new Interrupted();
  }

  /** For the worker, before the step that cannot be taken back. Throws if it was cancelled first. */
  refuseCancel(): void {
    if (Atomics.compareExchange(this.cells, STATE, OPEN, TOO_LATE) === CANCELLED) throw new Problem('cancelled');
  }

  /** For the worker: runs a transaction as the only writer, and restarts it whenever the main thread interrupts to write. */
  withLock<Result>(transaction: () => Result): Result {
    for (;;) {
      Atomics.store(this.cells, WORKER_HAS_LOCK, 1);
      try {
        this.throwIfStopped();
        return transaction();
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      } finally {
        this.clear(WORKER_HAS_LOCK);
      }
      Atomics.wait(this.cells, MAIN_WANTS_LOCK, 1, QUIET_MS);
    }
  }

  /** For the worker: does something brief as the only writer, unless the main thread is writing. */
  ifUnlocked(work: () => void): void {
    Atomics.store(this.cells, WORKER_HAS_LOCK, 1);
    try {
      if (!Atomics.load(this.cells, MAIN_WANTS_LOCK)) work();
    } finally {
      this.clear(WORKER_HAS_LOCK);
    }
  }

  private clear(cell: number): void {
    Atomics.store(this.cells, cell, 0);
    Atomics.notify(this.cells, cell);
  }
}
