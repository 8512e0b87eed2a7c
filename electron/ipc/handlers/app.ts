import { app, clipboard } from 'electron';
import type { Context } from '../../app/context';
import type { Errand } from '../../app/inbox';
import type { HandlersOf } from '../gate';
import type { Opening } from '../replies';

export function appHandlers(context: Context): HandlersOf<'app'> {
  const { window, store, log, importer, inbox, dataFolder, renderer } = context;

  const open = async ({ files, game }: Errand, startAtOnce: boolean): Promise<Opening[]> => {
    if (files.length > 0) return [{ kind: 'maps', verdicts: await importer.importFiles(files), startAtOnce }];
    return game ? [{ kind: 'game', game }] : [];
  };

  return {
    'app.boot': () => ({
      ...store.players.roster(),
      version: app.getVersion(),
      dataFolder,
      renderer,
      settings: store.settings.get('app'),
      fullScreen: window.isFullScreen(),
    }),
    'app.openings': async () => (await Promise.all(inbox.collect().map((errand) => open(errand, true)))).flat(),
    'app.openDropped': ({ paths }) => open({ files: paths.filter(Boolean) }, false),
    'app.quit': () => app.quit(),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'app.setFullScreen': ({ on }) => window.setFullScreen(on),
    'app.setSettings': (settings) => store.settings.set('app', settings),
    'app.reportFault': ({ message }) => log.error(`Fault in the window: ${message}`),
  };
}
