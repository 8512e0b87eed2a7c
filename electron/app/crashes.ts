import { app, dialog } from 'electron';
import { t } from '../../games/text/translate';
import type { Basics } from '../services/context/context';
import { APP_URL } from '../services/window/protocol';

const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 60_000;

/** Brings a crashed window back at the launcher, unless it keeps crashing. */
export function reloadAfterCrashes({ window, jobs, log, warnings, dataFolder }: Basics): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log.error(`The window crashed: ${reason}, exit code ${exitCode}`);
    jobs.cancelAll();
    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    if (crashes.length > MOST_CRASHES) {
      const message = t('problems.window-keeps-crashing', { folder: dataFolder });
      void dialog.showMessageBox(window, { type: 'error', message }).finally(() => app.quit());
      return;
    }
    if (!warnings.some(({ code }) => code === 'window-crashed')) warnings.push({ code: 'window-crashed', values: {} });
    // Chromium must finish with the old process before it is given a page to load.
    setImmediate(() => window.isDestroyed() || void window.loadURL(APP_URL));
  });
}
