import { app, dialog, Menu, session } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../texts/translate';
import type { WindowOptions } from '../cli/program';
import { openGate } from '../ipc/gate';
import { createHandlers } from '../ipc/handlers';
import { logIn } from '../ipc/handlers/players';
import { JobRunner } from '../jobs/runner';
import { describeError, type Log, openLog } from '../log';
import { MapImporter } from '../maps/importer';
import { openDatabase } from '../store/database';
import { Store } from '../store/store';
import type { Context } from './context';
import { Inbox } from './inbox';
import { declareProtocol, serveShell } from './protocol';
import { lockDownContents, lockDownSession } from './security';
import { notify, openWindow } from './window';

function openArcade(options: WindowOptions, dataFolder: string, log: Log, inbox: Inbox): void {
  const dist = join(app.getAppPath(), 'dist');
  const store = new Store(openDatabase(dataFolder));
  lockDownSession(session.defaultSession);
  serveShell(join(dist, 'renderer'));
  const window = openWindow(dist, store.settings.get('window'), (state) => store.settings.set('window', state));
  const jobs = new JobRunner(join(dist, 'worker.js'));
  const importer = new MapImporter(store);
  const context: Context = { window, dataFolder, renderer: options.renderer, store, log, jobs, importer, inbox };
  openGate(window.webContents, createHandlers(context), log);
  inbox.onDelivery = () => notify(window, 'openings', undefined);

  const player = options.player ?? store.players.current()?.name;
  if (player !== undefined) logIn(context, player);

  // `npm run dev` asks for this after each build.
  process.on('message', () => window.webContents.reload());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // A run that is still being checked must reach the database first.
    void jobs.finish().then(() => {
      store.close();
      log.info('Application shutdown');
      app.exit(0);
    });
  });
}

export function startApp(options: WindowOptions): void {
  const dataFolder = options.dataDir ?? app.getPath('userData');
  mkdirSync(dataFolder, { recursive: true });
  app.setPath('userData', dataFolder);
  // Keeps Chromium's caches apart from the player's own files.
  app.setPath('sessionData', join(dataFolder, 'chromium'));

  const log = openLog(dataFolder);
  log.info('Application started');
  process.on('uncaughtException', (error) => log.error(describeError(error)));
  process.on('unhandledRejection', (error) => log.error(describeError(error)));
  // Whoever read the move counts may have gone.
  process.stdout.on('error', () => undefined);

  const inbox = new Inbox();
  inbox.deliver(options);
  declareProtocol();
  Menu.setApplicationMenu(null);
  app.on('web-contents-created', (_event, contents) => lockDownContents(contents));
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => openArcade(options, dataFolder, log, inbox))
    .catch((error: unknown) => {
      log.error(describeError(error));
      dialog.showErrorBox(app.name, describeProblem(toProblemData(error)));
      app.exit(1);
    });
}
