import { stampOf } from '../reading/map-file';

/** A save is several steps, and the file may be missing or half written between them. */
const SETTLE_MS = 150;
const LEAST_REST_MS = 600;
/** A rest lasts this many times as long as the look before it, so that a large library costs little. */
const REST_PER_LOOK = 50;
const LONGEST_REST_MS = 10_000;

interface Watched {
  /** By path, the stamps that the files and folders had when they were last read. */
  stamps(): ReadonlyMap<string, string>;
  isPaused(): boolean;
  onChange(): Promise<void>;
  onError(error: unknown): void;
}

/** The paths whose stamps are no longer these, each with its new one. */
export async function changesSince(stamps: ReadonlyMap<string, string>): Promise<[string, string][]> {
  const now = await Promise.all(
    [...stamps.keys()].map(async (path): Promise<[string, string]> => [path, await stampOf(path)]),
  );
  return now.filter(([path, stamp]) => stamps.get(path) !== stamp);
}

/**
 * Looks at the files' stamps every so often, and holds nothing open. A watch by the system would, on Windows, keep every
 * folder above the watched one from being renamed, and report without end once that one is deleted. It also misses
 * changes on network drives, such as a campus's home folders.
 */
export class FileWatcher {
  private timer: NodeJS.Timeout | undefined;
  private looking = Promise.resolve();
  private isClosed = false;
  /** The changes that the last look found, and the last that failed to be read. */
  private seen = '';
  private failed = '';

  constructor(private readonly watched: Watched) {}

  get isStarted(): boolean {
    return this.timer !== undefined;
  }

  /** Looks soon, and goes on looking. */
  check(afterMs = 0): void {
    clearTimeout(this.timer);
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.looking = this.looking.then(() => this.look()).catch((error) => this.watched.onError(error));
    }, afterMs).unref();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private async look(): Promise<void> {
    if (this.isClosed) return;
    if (this.watched.isPaused()) return this.check(LONGEST_REST_MS);
    const start = performance.now();
    const stamps = this.watched.stamps();
    if (stamps.size === 0) return;
    const changes = (await changesSince(stamps)).join();
    const rest = Math.min(LONGEST_REST_MS, Math.max(LEAST_REST_MS, REST_PER_LOOK * (performance.now() - start)));
    const hasSettled = changes === this.seen;
    this.seen = changes;
    if (changes === '' || changes === this.failed) return this.check(rest);
    if (!hasSettled) return this.check(SETTLE_MS);
    try {
      this.failed = changes;
      if (!this.isClosed) await this.watched.onChange();
      this.failed = '';
    } finally {
      this.check(rest);
    }
  }
}
