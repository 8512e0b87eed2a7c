import { type FSWatcher, watch } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { isFolder } from '../reading/map-file';

/** A save is several events, and the file may be missing or half written between them. */
const SETTLE_MS = 150;

interface Watched {
  paths(): readonly string[];
  /** Some of the files may have changed. */
  onChange(): Promise<void>;
  onError(error: unknown): void;
}

/** For each directory to watch, the names in it that matter. For a missing one, its nearest existing parent is watched. */
async function namesByDirectory(paths: readonly string[]): Promise<Map<string, Set<string>>> {
  const targets = await Promise.all(paths.map((path) => realpath(path).catch(() => path)));
  const names = new Map<string, Set<string>>();
  for (let path of new Set([...paths, ...targets])) {
    while (!names.has(dirname(path)) && dirname(path) !== path && !(await isFolder(dirname(path))))
      path = dirname(path);
    const directory = dirname(path);
    // A directory that is moved away reports its own name.
    names.set(directory, (names.get(directory) ?? new Set([basename(directory)])).add(basename(path)));
  }
  return names;
}

/**
 * Watches the files' directories, since a watch on a file is lost when an editor saves by renaming another over it.
 * chokidar 4 does not fit: it takes a system watch for each file, and loses a file whose folder is deleted and made again.
 */
export class FileWatcher {
  private watches: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private checking = Promise.resolve();
  private isClosed = false;
  private hasComplained = false;

  constructor(private readonly watched: Watched) {}

  get isStarted(): boolean {
    return this.timer !== undefined;
  }

  /** After a short delay, renews the watches and then calls `onChange`, so that no change is missed in between. */
  check(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.checking = this.checking.then(() => this.checkNow()).catch((error) => this.watched.onError(error));
    }, SETTLE_MS);
  }

  close(): void {
    this.isClosed = true;
    this.unwatch();
  }

  private async checkNow(): Promise<void> {
    const directories = await namesByDirectory(this.isClosed ? [] : this.watched.paths());
    this.unwatch();
    if (this.isClosed) return;
    for (const [directory, names] of directories) this.watch(directory, names);
    await this.watched.onChange();
  }

  private watch(directory: string, names: ReadonlySet<string>): void {
    const complain = (error: unknown): void => {
      if (!this.hasComplained) this.watched.onError(error);
      this.hasComplained = true;
    };
    try {
      const onEvent = (_event: string, name: string | null): void => {
        if (name === null || names.has(name)) this.check();
      };
      this.watches.push(watch(directory, { persistent: false }, onEvent).on('error', complain));
    } catch (error) {
      // The system may have no more watches to give.
      complain(error);
    }
  }

  private unwatch(): void {
    for (const watcher of this.watches.splice(0)) watcher.close();
  }
}
