import { localDay } from '../../../texts/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, saveAs } from '../../app/files';
import { openFiles } from '../../app/openings';
import { gather } from '../../archive/gather';
import type { HandlersOf } from '../gate';

export function dataHandlers(context: Context): HandlersOf<'data'> {
  const { window, store, jobs } = context;
  const name = (): string => `trio-arcade-${localDay(Date.now())}`;
  return {
    'data.export': () => saveAs(window, name(), 'arcade', async () => jobs.run('encodeArchive', await gather(store))),
    'data.exportCsv': () => saveAs(window, name(), 'csv', async () => jobs.run('encodeCsv', await gather(store))),
    'data.import': async () => openFiles(context, await chooseFiles(window, 'arcade', false), false),
  };
}
