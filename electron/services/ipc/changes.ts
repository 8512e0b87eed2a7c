import type { Notices } from '../../contract/contract';

/** An import writes for seconds on end, and the window should ask again once, after it. */
const QUIET_MS = 200;

/** Collects the tables that were written, to tell the window which of its data is out of date. */
export class ChangedTables {
  /** Grows with every write. */
  writes = 0;
  private pending: Set<string> | 'everything' | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly announce: (tables: Notices['changed']) => void) {}

  add(tables: Notices['changed']): void {
    const { pending = [] } = this;
    this.pending =
      pending === 'everything' || tables === 'everything' ? 'everything' : new Set([...pending, ...tables]);
    this.writes++;
    this.timer = this.timer?.refresh() ?? setTimeout(() => this.flush(), QUIET_MS);
  }

  flush(): void {
    const { pending } = this;
    clearTimeout(this.timer);
    this.timer = this.pending = undefined;
    if (pending) this.announce(pending === 'everything' ? pending : [...pending]);
  }
}
