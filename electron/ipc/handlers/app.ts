import { app, clipboard } from 'electron';
import type { Context } from '../../app/context';
import { joystickAppears } from '../../app/joysticks';
import { speak } from '../../app/menu';
import { openFiles, runErrand } from '../../app/openings';
import type { HandlersOf } from '../gate';
import type { Opening } from '../replies';

export function appHandlers(context: Context): HandlersOf<'app'> {
  const { window, store, storage, warnings, log, inbox, dataFolder, renderer } = context;
  const signOfPad = process.platform === 'linux' ? joystickAppears() : undefined;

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
    'app.signOfPad': () => signOfPad,
    'app.quit': () => app.quit(),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'app.setFullScreen': ({ on }) => window.setFullScreen(on),
    'app.setSettings': async (settings) => {
      const { language } = store.settings.get('app');
      store.settings.set('app', settings);
      if (settings.language !== language) await speak(window, settings.language);
    },
    'app.reportFault': ({ message }) => log.error(`Fault in the window: ${message}`),
  };
}
