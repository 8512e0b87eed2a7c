import { localDay } from '../../../games/text/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, saveAs, shellFileKind } from '../../app/file-dialogs';
import { openFiles } from '../../app/open-files';
import { notify } from '../../app/window';
import { gather } from '../../archive/gather';
import type { Archive } from '../../formats/archive';
import type { HandlersOf } from '../gate';

export function dataHandlers(context: Context): HandlersOf<'data'> {
  const { window, queries, jobs } = context;
  const name = (): string => `trio-arcade-${localDay(Date.now())}`;
  const gathered = async (): Promise<Archive> => {
    const { archive, lost } = await gather(queries);
    if (lost > 0) notify(window, 'warning', { code: 'export-incomplete', values: { number: lost } });
    return archive;
  };
  return {
    'data.export': () =>
      saveAs(window, name(), shellFileKind('arcade'), async () => jobs.run('encodeArchive', await gathered())),
    'data.exportCsv': () =>
      saveAs(window, name(), shellFileKind('csv'), async () => jobs.run('encodeCsv', await gathered())),
    'data.import': async () => openFiles(context, await chooseFiles(window, shellFileKind('arcade'), false), false),
  };
}
