import { type BrowserWindow, dialog } from 'electron';
import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, dirname } from 'node:path';
import { proposeCommands } from '../../../../games/maze/lab/proposal';
import { t } from '../../../../games/text/translate';
import type { RequestOf } from '../../../contract/contract';
import { lastFolder } from '../../../services/files/last-folder';
import type { OutsideBot, PickedFolder, SaveResult } from './channels';
import { faultOf, forDialog } from './consent';
import { IS_WINDOWS } from './programs/process-tree';
import { readSources } from './programs/sources';
import type { BotList } from './stored';

/** The only way by which a command gets into the list. The window cannot answer its dialogs. */
export class BotForm {
  private pickedFolder: string | undefined;
  private isAsking = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly list: BotList,
  ) {}

  /** It opens at the bot's own folder, or else beside the folder of the last bot that was added. */
  async pickFolder(id: string | null): Promise<PickedFolder | null> {
    const bots = this.list.all();
    const [own, last] = [bots.find((bot) => bot.id === id), bots.at(-1)];
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: t('maze.lab.form.folderTitle'),
      defaultPath: own?.folder ?? (last ? dirname(last.folder) : (lastFolder() ?? homedir())),
      properties: ['openDirectory'],
    });
    const [folder] = filePaths;
    if (folder === undefined) return null;
    this.pickedFolder = folder;
    return { folder, name: basename(folder), proposed: proposeCommands(await readSources(folder), IS_WINDOWS) };
  }

  async save({ id, name, build, command, takesPickedFolder }: RequestOf<'lab.save'>): Promise<SaveResult> {
    const bots = this.list.all();
    const old = bots.find((bot) => bot.id === id);
    if (id !== null && !old) return { field: 'name', reason: t('maze.lab.errors.removed') };
    const folder = (takesPickedFolder ? this.pickedFolder : old?.folder) ?? '';
    const bot = {
      id: id ?? randomUUID(),
      name: name.trim().normalize('NFC'),
      build: build.trim(),
      command: command.trim(),
      folder,
    };
    const refusal = faultOf(bot, bots);
    if (refusal) return refusal;
    const runsTheSame = bot.command === old?.command && bot.build === old.build && bot.folder === old.folder;
    if (!runsTheSame && !(await this.confirm(bot))) return 'declined';
    await this.list.put(bot);
    return { id: bot.id };
  }

  private async confirm({ build, command, folder }: OutsideBot): Promise<boolean> {
    if (this.isAsking) return false;
    this.isAsking = true;
    try {
      const { response } = await dialog.showMessageBox(this.window, {
        type: 'warning',
        title: t('maze.lab.name'),
        message: t('maze.lab.confirm.question'),
        // Joined here, since the translation library would treat braces in a command as placeholders.
        detail: [
          ...(build === '' ? [] : [`${t('maze.lab.form.build')}:\n${forDialog(build)}`]),
          `${t('maze.lab.form.command')}:\n${forDialog(command)}`,
          `${t('maze.lab.form.folder')}:\n${forDialog(folder)}`,
          t('maze.lab.confirm.warning'),
        ].join('\n\n'),
        buttons: [t('common.cancel'), t('maze.lab.confirm.allow')],
        defaultId: 0,
        cancelId: 0,
        noLink: true,
      });
      return response === 1;
    } finally {
      this.isAsking = false;
    }
  }
}
