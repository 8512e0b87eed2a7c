import type { BrowserWindow } from 'electron';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openTestDatabase, scratchFolder } from '../../storage/database/test-data';
import { chooseFiles, saveAs } from './file-dialogs';
import { keepLastFolderIn } from './last-folder';

const dialog = vi.hoisted(() => ({ showOpenDialog: vi.fn(), showSaveDialog: vi.fn() }));
vi.mock('electron', () => ({ dialog }));

const WINDOW = {} as BrowserWindow;
const MAP = { extension: 'ber', name: 'Map' };

async function folderShown(...filePaths: string[]): Promise<unknown> {
  dialog.showOpenDialog.mockResolvedValue({ filePaths });
  await chooseFiles(WINDOW, MAP, false);
  return dialog.showOpenDialog.mock.lastCall![1].defaultPath;
}

test('dialogs reopen in the last folder, after a restart too, for as long as it exists', async () => {
  const [data, maps, exported] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const { queries } = openTestDatabase(data).database;
  keepLastFolderIn(queries);
  expect(await folderShown(join(maps, 'a.ber'))).toBeUndefined();
  expect(await folderShown()).toBe(maps);

  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(exported, 'b.ber') });
  await saveAs(WINDOW, 'b', MAP, () => '');
  expect(dialog.showSaveDialog.mock.lastCall![1].defaultPath).toBe(join(maps, 'b.ber'));

  queries.close();
  keepLastFolderIn(openTestDatabase(data).database.queries);
  expect(await folderShown()).toBe(exported);
  rmSync(exported, { recursive: true });
  expect(await folderShown()).toBeUndefined();
});
