import { app, clipboard } from 'electron';
import type { Context } from '../../app/context';
import { openFiles, runErrand } from '../../app/openings';
import type { HandlersOf } from '../gate';
import type { Opening } from '../replies';

export function appHandlers(context: Context): HandlersOf<'app'> {
  const { window, store, storage, warnings, log, inbox, dataFolder, renderer } = context;

  return {
    'app.boot': () => ({
      ...store.players.roster(),
      version: app.getVersion(),
      dataFolder,
      renderer,
      settings: store.settings.get('app'),
      fullScreen: window.isFullScreen(),
      warnings: warnings.splice(0).concat(storage.standingWarning() ?? []),
    }),
    'app.openings': async () => {
      const openings: Opening[] = [];
      for (const errand of inbox.collect()) openings.push(...(await runErrand(context, errand)));
      return openings;
    },
    'app.openDropped': ({ paths }) => openFiles(context, paths.filter(Boolean), false),
    'app.quit': () => app.quit(),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'app.setFullScreen': ({ on }) => window.setFullScreen(on),
    'app.setSettings': (settings) => store.settings.set('app', settings),
    'app.reportFault': ({ message }) => log.error(`Fault in the window: ${message}`),
  };
}
