import { basename } from 'node:path';
import { localDay } from '../../games/text/local-day';
import type { Context } from '../services/context/context';
import { chooseFiles, chooseSavePath, shellFileKind } from '../services/files/file-dialogs';
import { openFiles } from '../services/files/open-files';
import { exportTo } from '../services/files/transfers';
import type { ExportRequest } from '../services/archive/export';
import type { HandlersOf } from '../services/ipc/gate';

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
