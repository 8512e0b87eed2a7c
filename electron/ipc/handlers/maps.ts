import type { Context } from '../../app/context';
import { chooseFiles } from '../../app/files';
import { sortFiles } from '../../formats/file-kind';
import { listLibrary } from '../../maps/library';
import type { HandlersOf } from '../gate';

export function mapHandlers({ window, store, storage, importer, inbox }: Context): HandlersOf<'maps'> {
  return {
    'maps.list': () => listLibrary(store),
    'maps.import': async () => {
      const { maps, sealed } = await sortFiles(await chooseFiles(window, 'ber', true));
      if (sealed.length > 0) inbox.deliver({ files: sealed.map(({ path }) => path), startAtOnce: false });
      return importer.importFiles(maps);
    },
    'maps.importEnemiesAsFloor': ({ ticket }) => importer.retryWithEnemiesAsFloor(ticket),
    'maps.reload': ({ id }) => importer.reload(id),
    'maps.rename': ({ id, name }) => storage.durably(() => store.maps.rename(id, name)),
    'maps.remove': ({ id }) => storage.durably(() => store.maps.remove(id)),
  };
}
