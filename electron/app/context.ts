import type { BrowserWindow } from 'electron';
import type { WindowOptions } from '../cli/program';
import type { JobRunner } from '../jobs/runner';
import type { Log } from '../log';
import type { MapImporter } from '../maps/importer';
import type { Store } from '../store/store';
import type { Inbox } from './inbox';

/** What the handlers work with. */
export interface Context {
  readonly window: BrowserWindow;
  readonly dataFolder: string;
  readonly renderer: WindowOptions['renderer'];
  readonly store: Store;
  readonly log: Log;
  readonly jobs: JobRunner;
  readonly importer: MapImporter;
  readonly inbox: Inbox;
}
