import type { Context } from '../../app/context';
import { chooseFiles } from '../../app/files';
import { listLibrary } from '../../maps/library';
import type { HandlersOf } from '../gate';

export function mapHandlers({ window, store, importer }: Context): HandlersOf<'maps'> {
  return {
    'maps.list': () => listLibrary(store),
    'maps.import': async () => importer.importFiles(await chooseFiles(window, 'ber', true)),
    'maps.importEnemiesAsFloor': ({ ticket }) => importer.retryWithEnemiesAsFloor(ticket),
    'maps.reload': ({ id }) => importer.reload(id),
    'maps.rename': ({ id, name }) => store.maps.rename(id, name),
    'maps.remove': ({ id }) => store.maps.remove(id),
  };
}
