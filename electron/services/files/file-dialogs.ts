import { type BrowserWindow, dialog } from 'electron';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Problem } from '../../../games/core/problem';
import { t } from '../../../games/text/translate';
import { writeAtomically } from '../../system/write-atomically';
import { lastFolder, rememberFolderOf } from './last-folder';

export interface FileKind {
  readonly extension: string;
  /** Other endings that such files have. */
  readonly alsoOpens?: readonly string[];
  /** What the dialog calls such files. */
  readonly name: string;
}

export function shellFileKind(extension: 'replay' | 'csv' | 'arcade'): FileKind {
  return { extension, name: t(`dialogs.kinds.${extension}`) };
}

function filterFor({ name, extension, alsoOpens = [] }: FileKind): Electron.FileFilter {
  return { name, extensions: [extension, ...alsoOpens] };
}

async function choose(window: BrowserWindow, options: Electron.OpenDialogOptions): Promise<string[]> {
  const folder = lastFolder();
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, ...(folder && { defaultPath: folder }) });
  if (filePaths[0]) rememberFolderOf(filePaths[0]);
  return filePaths;
}

export function chooseFiles(window: BrowserWindow, kind: FileKind, several: boolean): Promise<string[]> {
  return choose(window, {
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
    filters: [filterFor(kind), { name: t('dialogs.allFiles'), extensions: ['*'] }],
  });
}

export function chooseFolders(window: BrowserWindow): Promise<string[]> {
  return choose(window, { properties: ['openDirectory', 'multiSelections'] });
}

/** Null if the player cancelled. */
export async function chooseSavePath(window: BrowserWindow, name: string, kind: FileKind): Promise<string | null> {
  const ending = new RegExp(`\\.${kind.extension}$`, 'i');
  const stem =
    name
      .replace(ending, '')
      .replace(/[\p{Cc}<>:"/\\|?*]|^\./gu, '_')
      .trim() || 'untitled';
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder() ?? '', `${stem}.${kind.extension}`),
    filters: [filterFor(kind)],
    properties: ['showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  rememberFolderOf(filePath);
  const path = `${filePath.replace(ending, '')}.${kind.extension}`;
  // The dialog asked about overwriting only the name that was typed.
  if (!ending.test(filePath) && existsSync(path)) throw new Problem('file-exists', { file: basename(path) });
  return path;
}

/** Asks where to save, and writes there. Returns the file's name, or null if the player cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: FileKind,
  content: () => string | Uint8Array | Promise<string | Uint8Array>,
): Promise<string | null> {
  const path = await chooseSavePath(window, name, kind);
  if (path === null) return null;
  await writeAtomically(path, await content());
  return basename(path);
}
