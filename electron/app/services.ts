import { app } from 'electron';
import { join } from 'node:path';
import { type Gate, gateFor } from '../ipc/gate';
import { createHandlers } from '../ipc/handlers';
import { logIn } from '../ipc/handlers/players';
import { JobRunner } from '../jobs/runner';
import { MapImporter } from '../maps/importer';
import { Backups } from '../storage/backups';
import type { Context } from './context';
import { reviveAfterCrashes } from './crashes';
import { speak } from './menu';
import { notify, raise } from './window';

export interface Services {
  readonly gate: Gate;
  shutDown(): Promise<void>;
}

/** Starts all that the window will ask for. The window opens first, so that its process starts in the meantime. */
export function startServices(basics: Omit<Context, 'jobs' | 'importer'>, playerName: string | undefined): Services {
  const { window, store, storage, log, inbox } = basics;
  const jobs = new JobRunner(join(app.getAppPath(), 'dist', 'worker.js'));
  const context: Context = { ...basics, jobs, importer: new MapImporter(store, jobs) };
  const backups = new Backups(storage, (folder) => jobs.run('backUp', folder, { essential: true }), log);
  reviveAfterCrashes(context);
  void speak(window, store.settings.get('app').language);
  inbox.onDelivery = () => {
    raise(window);
    notify(window, 'openings', undefined);
  };

  const player = playerName ?? store.players.current()?.name;
  if (player !== undefined) logIn(context, player);

  return {
    gate: gateFor(window.webContents, createHandlers(context), log),
    async shutDown() {
      // A run that is still being checked must reach the database first.
      await jobs.finish();
      // A launch from now on has no window to hand its files to, and opens its own.
      app.releaseSingleInstanceLock();
      await backups.finish();
      store.close();
      log.info('Application shutdown');
    },
  };
}
