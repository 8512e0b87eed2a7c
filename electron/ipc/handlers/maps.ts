import { dialog } from 'electron';
import { t } from '../../../texts/translate';
import type { Context } from '../../app/context';
import { listLibrary } from '../../maps/library';
import type { HandlersOf } from '../gate';

export function mapHandlers({ window, store, importer }: Context): HandlersOf<'maps'> {
  return {
    'maps.list': () => listLibrary(store),
    'maps.import': async () => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: t('dialogs.importMaps'),
        properties: ['openFile', 'multiSelections'],
        filters: [
          { name: t('dialogs.maps'), extensions: ['ber'] },
          { name: t('dialogs.allFiles'), extensions: ['*'] },
        ],
      });
      return importer.importFiles(filePaths);
    },
    'maps.importEnemiesAsFloor': ({ ticket }) => importer.retryWithEnemiesAsFloor(ticket),
    'maps.reload': ({ id }) => importer.reload(id),
    'maps.rename': ({ id, name }) => store.maps.rename(id, name),
    'maps.remove': ({ id }) => store.maps.remove(id),
  };
}
