import { type BrowserWindow, dialog } from 'electron';
import { randomUUID } from 'node:crypto';
import { t } from '../../../../games/text/translate';
import type { RequestOf } from '../../../contract/contract';
import type { BotList } from './bot-list';
import type { OutsideBot, SaveResult } from './channels';
import { faultOf, forDialog } from './consent';

/** The only way by which a command gets into the list. The window cannot answer its dialogs. */
export class BotForm {
  private pickedFolder: string | undefined;
  private isAsking = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly list: BotList,
  ) {}

  async pickFolder(): Promise<string | null> {
    const options = { title: t('maze.lab.form.folderTitle'), properties: ['openDirectory' as const] };
    const [folder] = (await dialog.showOpenDialog(this.window, options)).filePaths;
    this.pickedFolder = folder ?? this.pickedFolder;
    return folder ?? null;
  }

  async save({ id, name, command, takesPickedFolder }: RequestOf<'lab.save'>): Promise<SaveResult> {
    const bots = this.list.all();
    const old = bots.find((bot) => bot.id === id);
    if (id !== null && !old) return { field: 'name', reason: t('maze.lab.errors.removed') };
    const folder = (takesPickedFolder ? this.pickedFolder : old?.folder) ?? '';
    const bot = { id: id ?? randomUUID(), name: name.trim().normalize('NFC'), command: command.trim(), folder };
    const refusal = faultOf(bot, bots);
    if (refusal) return refusal;
    const runsTheSame = bot.command === old?.command && bot.folder === old.folder;
    if (!runsTheSame && !(await this.confirm(bot))) return 'declined';
    await this.list.put(bot);
    return { id: bot.id };
  }

  private async confirm({ command, folder }: OutsideBot): Promise<boolean> {
    if (this.isAsking) return false;
    this.isAsking = true;
    try {
      const { response } = await dialog.showMessageBox(this.window, {
        type: 'warning',
        title: t('maze.lab.name'),
        message: t('maze.lab.confirm.question'),
        // Joined here, since the translation library would treat braces in a command as placeholders.
        detail: [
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
