import { app, BrowserWindow, dialog, Menu, session } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ProblemData, toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../texts/translate';
import type { WindowOptions } from '../cli/program';
import { openGate } from '../ipc/gate';
import { createHandlers } from '../ipc/handlers';
import { logIn } from '../ipc/handlers/players';
import { JobRunner } from '../jobs/runner';
import { describeError, type Log, openLog } from '../log';
import { MapImporter } from '../maps/importer';
import { Backups } from '../storage/backups';
import { Storage } from '../storage/storage';
import type { Context } from './context';
import { reviveAfterCrashes } from './crashes';
import { Inbox } from './inbox';
import { speak } from './menu';
import { declareProtocol, serveShell } from './protocol';
import { lockDownContents, lockDownSession } from './security';
import { claimFolder, onLaterLaunch } from './single-instance';
import { notify, openWindow, raise } from './window';

async function shutDown({ jobs, store, log }: Context, backups: Backups): Promise<void> {
  // A run that is still being checked must reach the database first.
  await jobs.finish();
  // A launch from now on has no window to hand its files to, and opens its own.
  app.releaseSingleInstanceLock();
  await backups.finish();
  store.close();
  log.info('Application shutdown');
}

function openArcade(options: WindowOptions, dataFolder: string, log: Log, inbox: Inbox): void {
  const dist = join(app.getAppPath(), 'dist');
  const warnings: ProblemData[] = [];
  const announce = (warning: ProblemData): void => {
    log.error(describeProblem(warning, 'en'));
    for (const window of BrowserWindow.getAllWindows()) notify(window, 'warning', warning);
  };
  const storage = new Storage(dataFolder, (warning) => {
    warnings.push(warning);
    announce(warning);
  });
  storage.onObstacle = announce;
  const obstacle = storage.standingWarning();
  if (obstacle) announce(obstacle);

  const { store } = storage;
  lockDownSession(session.defaultSession);
  serveShell(join(dist, 'renderer'));
  const window = openWindow(dist, store.settings.get('window'), (state) => store.settings.set('window', state));
  const jobs = new JobRunner(join(dist, 'worker.js'));
  const importer = new MapImporter(store, jobs);
  const backups = new Backups(storage, (folder) => jobs.run('backUp', folder, { essential: true }), log);
  const { renderer } = options;
  const context: Context = { window, dataFolder, renderer, store, storage, warnings, log, jobs, importer, inbox };
  openGate(window.webContents, createHandlers(context), log);
  reviveAfterCrashes(context);
  window.webContents.once('did-finish-load', () => void speak(window, store.settings.get('app').language));
  inbox.onDelivery = () => {
    raise(window);
    notify(window, 'openings', undefined);
  };

  const player = options.player ?? store.players.current()?.name;
  if (player !== undefined) logIn(context, player);

  // `npm run dev` asks for this after each build.
  process.on('message', () => window.webContents.reload());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void shutDown(context, backups).finally(() => app.exit(0));
  });
}

export function startApp(options: WindowOptions): void {
  const dataFolder = options.dataDir ?? app.getPath('userData');
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch {
    // Storage meets the same fault, and tells the player.
  }
  app.setPath('userData', dataFolder);
  // Keeps Chromium's caches apart from the player's own files.
  app.setPath('sessionData', join(dataFolder, 'chromium'));
  if (!claimFolder(dataFolder, options)) return app.exit(0);

  const log = openLog(dataFolder);
  log.info('Application started');
  process.on('uncaughtException', (error) => log.error(describeError(error)));
  process.on('unhandledRejection', (error) => log.error(describeError(error)));
  // Whoever read the move counts may have gone.
  process.stdout.on('error', () => undefined);
  // Unheard, this signal ends the process when a write passes a limit on file size.
  process.on('SIGXFSZ', () => undefined);

  const inbox = new Inbox();
  inbox.deliver({ files: options.files, game: options.game, startAtOnce: true });
  onLaterLaunch((errand) => inbox.deliver(errand));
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
