import { app, BrowserWindow, dialog, ipcMain, Menu, session } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ProblemData, toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { Database } from '../storage/database/database';
import type { GameBackend } from '../services/backend';
import { describeError, type Log, openLog } from '../system/log';
import { OpenRequests } from '../services/context/open-requests';
import { declareProtocol, serveShell } from '../services/window/protocol';
import { bootRoute } from '../handlers/boot';
import { logIn } from '../services/context/log-in';
import { gateFor, type Route } from '../services/ipc/gate';
import { JobRunner } from '../services/jobs/runner';
import { reloadAfterCrashes } from './crashes';
import type { Services } from './services';
import { claimFolder, onLaterLaunch } from './single-instance';
import { lockDownContents, lockDownSession, notify, openWindow } from '../services/window/window';
import type { WindowOptions } from '../system/window-options';

function giveUp(log: Log, error: unknown): never {
  log.error(describeError(error));
  dialog.showErrorBox(app.name, describeProblem(toProblemData(error)));
  app.exit(1);
  throw error;
}

function openArcade(
  options: WindowOptions,
  backends: readonly GameBackend[],
  dataFolder: string,
  log: Log,
  openRequests: OpenRequests,
): void {
  const dist = join(app.getAppPath(), 'dist');
  const warnings: ProblemData[] = [];
  const announce = (warning: ProblemData): void => {
    log.error(describeProblem(warning, 'en'));
    for (const window of BrowserWindow.getAllWindows()) notify(window, 'warning', warning);
  };
  const database = new Database(dataFolder, (warning) => {
    warnings.push(warning);
    announce(warning);
  });
  database.onCannotSave = announce;
  const cannotSave = database.cannotSaveWarning();
  if (cannotSave) announce(cannotSave);

  const { queries } = database;
  lockDownSession(session.defaultSession);
  serveShell(join(dist, 'renderer'));
  const window = openWindow(dist, queries.settings.get('window'), (state) => queries.settings.set('window', state));
  const jobs = new JobRunner(join(dist, 'worker.js'), log);
  const { renderer } = options;
  const basics = { window, dataFolder, renderer, queries, database, warnings, log, jobs, openRequests };
  reloadAfterCrashes(basics);
  const player = options.player ?? queries.players.current()?.name;
  if (player !== undefined) logIn(basics, player);

  // The launcher is drawn without the services, so they are loaded only when it asks for more than the boot.
  let loading: Promise<Services> | undefined;
  const services = (): Promise<Services> =>
    (loading ??= import('./services')
      .then(({ startServices }) => startServices(basics, backends))
      .catch((error: unknown) => giveUp(log, error)));
  const routeOf = async (channel: string): Promise<Route | undefined> =>
    channel === 'app.boot' ? bootRoute(basics) : (await services()).routes.get(channel);
  ipcMain.handle('ask', gateFor(basics, routeOf));
  if (!openRequests.isEmpty) void services();

  // `npm run dev` asks for this after each build.
  process.on('message', () => window.webContents.reload());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void (loading ?? Promise.resolve(undefined))
      .then(async (started) => {
        await started?.shutDown();
        queries.close();
        log.info('Application shutdown');
      })
      .finally(() => app.exit(0));
  });
}

export function startApp(options: WindowOptions, backends: readonly GameBackend[]): void {
  const dataFolder = options.dataDir ?? app.getPath('userData');
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch {
    // Opening the database fails in the same way, and that is reported to the player.
  }
  app.setPath('userData', dataFolder);
  // Keeps Chromium's caches apart from the player's own files.
  app.setPath('sessionData', join(dataFolder, 'chromium'));
  if (!claimFolder(dataFolder, options)) return app.exit(0);

  const log = openLog(dataFolder);
  log.info('Application started');
  process.on('uncaughtException', (error) => log.error(describeError(error)));
  process.on('unhandledRejection', (error) => log.error(describeError(error)));

  const openRequests = new OpenRequests();
  const { files, game, versus } = options;
  if (files.length > 0 || game || versus) openRequests.deliver({ files, game, versus, startAtOnce: true });
  onLaterLaunch((request) => openRequests.deliver(request));
  declareProtocol();
  Menu.setApplicationMenu(null);
  app.on('web-contents-created', (_event, contents) => lockDownContents(contents));
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => openArcade(options, backends, dataFolder, log, openRequests))
    .catch((error: unknown) => giveUp(log, error));
}
