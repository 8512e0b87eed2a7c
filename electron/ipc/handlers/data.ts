import { basename } from 'node:path';
import { localDay } from '../../../games/text/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, chooseSavePath, shellFileKind } from '../../app/file-dialogs';
import { openFiles } from '../../app/open-files';
import { exportTo } from '../../app/transfers';
import type { ExportRequest } from '../../archive/export';
import type { HandlersOf } from '../gate';

export function dataHandlers(context: Context): HandlersOf<'data'> {
  const { window } = context;
  const exportAs = async (format: ExportRequest['format']): Promise<string | null> => {
    const path = await chooseSavePath(window, `trio-arcade-${localDay(Date.now())}`, shellFileKind(format));
    if (path === null) return null;
    await exportTo(context, path, format);
    return basename(path);
  };
  return {
    'data.export': () => exportAs('arcade'),
    'data.exportCsv': () => exportAs('csv'),
    'data.import': async () => openFiles(context, await chooseFiles(window, shellFileKind('arcade'), false), false),
  };
}
