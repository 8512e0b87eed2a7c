import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { StoredSettings } from '../../storage/queries/settings';

let store: { readonly settings: StoredSettings } | undefined;

/** Without a default folder, Electron opens every file dialog in Downloads. */
export function keepLastFolderIn(queries: { readonly settings: StoredSettings }): void {
  store = queries;
}

/** Where a file was last opened or saved, if that folder is still there. */
export function lastFolder(): string | undefined {
  try {
    const folder = store?.settings.get('dialogs').folder;
    return folder && existsSync(folder) ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function rememberFolderOf(path: string): void {
  try {
    store?.settings.set('dialogs', { folder: dirname(path) });
  } catch {
    // A database error must not stop an export, which may be the only way to keep a run.
  }
}
