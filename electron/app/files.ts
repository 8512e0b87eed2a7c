import { type BrowserWindow, dialog } from 'electron';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Problem } from '../../games/core/problem';
import { t } from '../../texts/translate';
import { writeWhole } from '../write-whole';

export type FileKind = 'ber' | 'txt' | 'png' | 'replay' | 'csv' | 'arcade';

function filterFor(kind: FileKind): Electron.FileFilter {
  return { name: t(`dialogs.kinds.${kind}`), extensions: [kind] };
}

export async function chooseFiles(window: BrowserWindow, kind: FileKind, several: boolean): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
    filters: [filterFor(kind), { name: t('dialogs.allFiles'), extensions: ['*'] }],
  });
  return filePaths;
}

/** Asks where to save, and writes there. Returns the file's name, or null if the player cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: FileKind,
  content: () => string | Uint8Array | Promise<string | Uint8Array>,
): Promise<string | null> {
  const ending = new RegExp(`\\.${kind}$`, 'i');
  const stem =
    name
      .replace(ending, '')
      .replace(/[\p{Cc}<>:"/\\|?*]|^\./gu, '_')
      .trim() || 'untitled';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${stem}.${kind}`,
    filters: [filterFor(kind)],
    properties: ['showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  const path = `${filePath.replace(ending, '')}.${kind}`;
  // The dialog asked about overwriting only the name that was typed.
  if (!ending.test(filePath) && existsSync(path)) throw new Problem('file-exists', { file: basename(path) });
  await writeWhole(path, await content());
  return basename(path);
}
