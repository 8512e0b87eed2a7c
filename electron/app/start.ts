import { app, BrowserWindow, dialog, ipcMain, Menu, session } from 'electron';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ProblemData, toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../texts/translate';
import type { WindowOptions } from '../cli/program';
import { describeError, type Log, openLog } from '../log';
import { Storage } from '../storage/storage';
import { Inbox } from './inbox';
import { declareProtocol, serveShell } from './protocol';
import { lockDownContents, lockDownSession } from './security';
import { claimFolder, onLaterLaunch } from './single-instance';
import { notify, openWindow } from './window';

async function openArcade(options: WindowOptions, dataFolder: string, log: Log, inbox: Inbox): Promise<void> {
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
  const basics = { window, dataFolder, renderer: options.renderer, store, storage, warnings, log, inbox };
  const services = import('./services').then(({ startServices }) => startServices(basics, options.player));
  ipcMain.handle('ask', async (event, channel, request) => (await services).gate(event, channel, request));

  // `npm run dev` asks for this after each build.
  process.on('message', () => window.webContents.reload());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void services.then((started) => started.shutDown()).finally(() => app.exit(0));
  });
  await services;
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
