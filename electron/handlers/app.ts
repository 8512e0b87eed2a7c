import { app, clipboard } from 'electron';
import { Problem } from '../../games/core/problem';
import type { Context } from '../services/context/context';
import { joystickAppears } from './joysticks';
import { installMenu } from '../services/context/menu';
import { openFiles, openRequested } from '../services/files/open-files';
import type { HandlersOf } from '../services/ipc/gate';
import type { OpenResult } from '../contract/replies';
import { stayAwake } from './stay-awake';

const MOST_DROPPED = 5000;

export function appHandlers(context: Context): Omit<HandlersOf<'app' | 'jobs'>, 'app.boot'> {
  const { window, queries, log, openRequests } = context;
  const signOfPad = process.platform === 'linux' ? joystickAppears() : undefined;

  return {
    'app.openRequested': async () => {
      const results: OpenResult[] = [];
      for (const request of openRequests.collect()) results.push(...(await openRequested(context, request)));
      return results;
    },
    'app.openDropped': ({ paths }) => {
      if (paths.length > MOST_DROPPED) throw new Problem('too-many-files', { limit: MOST_DROPPED });
      return openFiles(context, paths.filter(Boolean), false);
    },
    'app.close': ({ agreed }) => context.closeGuard.answer(agreed),
    'app.signOfPad': () => signOfPad,
    'app.stayAwake': stayAwake,
    'app.quit': () => app.quit(),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'jobs.cancel': ({ ticket }) => context.jobs.cancel(ticket),
    'app.setFullScreen': ({ on }) => window.setFullScreen(on),
    'app.setSettings': async (settings) => {
      const { language } = queries.settings.get('app');
      queries.settings.set('app', settings);
      if (settings.language !== language) await installMenu(context, settings.language);
    },
    'app.reportFault': ({ message }) => log.error(`Fault in the window: ${message}`),
  };
}
