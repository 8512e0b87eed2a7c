import type { BrowserWindow } from 'electron';
import type { ProblemData } from '../../games/core/problem';
import type { WindowOptions } from '../cli/program';
import type { JobRunner } from '../jobs/runner';
import type { Log } from '../log';
import type { MapImporter } from '../maps/importer';
import type { Storage } from '../storage/storage';
import type { Store } from '../store/store';
import type { Inbox } from './inbox';

/** What the handlers work with. */
export interface Context {
  readonly window: BrowserWindow;
  readonly dataFolder: string;
  readonly renderer: WindowOptions['renderer'];
  readonly store: Store;
  readonly storage: Storage;
  /** Those that the next boot of the window is to show. */
  readonly warnings: ProblemData[];
  readonly log: Log;
  readonly jobs: JobRunner;
  readonly importer: MapImporter;
  readonly inbox: Inbox;
}
