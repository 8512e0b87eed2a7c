import { localDay } from '../../../games/text/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, saveAs, shellFileKind } from '../../app/file-dialogs';
import { openFiles } from '../../app/open-files';
import { gather } from '../../archive/gather';
import type { HandlersOf } from '../gate';

export function dataHandlers(context: Context): HandlersOf<'data'> {
  const { window, queries, jobs } = context;
  const name = (): string => `trio-arcade-${localDay(Date.now())}`;
  return {
    'data.export': () =>
      saveAs(window, name(), shellFileKind('arcade'), async () => jobs.run('encodeArchive', await gather(queries))),
    'data.exportCsv': () =>
      saveAs(window, name(), shellFileKind('csv'), async () => jobs.run('encodeCsv', await gather(queries))),
    'data.import': async () => openFiles(context, await chooseFiles(window, shellFileKind('arcade'), false), false),
  };
}
