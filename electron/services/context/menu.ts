import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { GameId } from '../../../games/core/game';
import { resolveLanguage } from '../../../games/text/languages';
import { setLanguage, t } from '../../../games/text/translate';
import type { Notices } from '../../contract/contract';
import type { AppSettings } from '../../contract/schemas';
import type { Context, FileMenuItem } from './context';
import { notify } from '../window/window';

type GameMenuItem = FileMenuItem & { readonly game: GameId };

const SEPARATOR: Item = { type: 'separator' };

/** macOS keeps About, Settings and Quit in the app's own menu; elsewhere they are under File and Help. */
export function menuTemplate(
  platform: NodeJS.Platform,
  gameItems: readonly GameMenuItem[],
  choose: (command: Notices['menu']) => void,
): Item[] {
  const mac = platform === 'darwin';
  const command = (name: Notices['menu'], label: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => choose(name),
  });
  const about = command('about', t('about.title'));
  const settings = command('settings', `${t('settings.title')}…`, 'CmdOrCtrl+,');
  const quit: Item = { role: 'quit', label: t('launcher.quit') };
  const editing = (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role): Item => ({
    role,
    label: t(`menu.${role}`),
  }));
  const appMenu: Item[] = [
    about,
    SEPARATOR,
    settings,
    SEPARATOR,
    { role: 'services', label: t('menu.services') },
    SEPARATOR,
    { role: 'hide', label: t('menu.hide') },
    { role: 'hideOthers', label: t('menu.hideOthers') },
    { role: 'unhide', label: t('menu.showAll') },
    SEPARATOR,
    quit,
  ];
  const windowMenu: Item[] = [
    { role: 'minimize', label: t('menu.minimize') },
    { role: 'zoom', label: t('menu.zoom') },
  ];
  const file: Item[] = [
    ...gameItems.map((item) => command({ game: item.game, command: item.command }, item.label, item.accelerator)),
    command('openReplay', `${t('launcher.openReplay')}…`, 'CmdOrCtrl+O'),
    SEPARATOR,
    ...(mac ? [{ role: 'close', label: t('common.close') } as const] : [settings, SEPARATOR, quit]),
  ];
  const view: Item[] = [
    command('launcher', t('menu.launcher'), 'CmdOrCtrl+1'),
    command('scores', t('scores.title'), 'CmdOrCtrl+2'),
    command('profile', t('profile.title'), 'CmdOrCtrl+3'),
    SEPARATOR,
    { role: 'togglefullscreen', label: t('settings.fullScreen') },
  ];
  const help = [command('help', t('help.title'), mac ? undefined : 'F1'), ...(mac ? [] : [about])];
  return [
    ...(mac ? [{ label: t('launcher.title'), submenu: appMenu }] : []),
    { label: t('menu.file'), submenu: file },
    { label: t('menu.edit'), submenu: editing.toSpliced(2, 0, SEPARATOR) },
    { label: t('menu.view'), submenu: view },
    ...(mac ? [{ role: 'window', label: t('menu.window'), submenu: windowMenu } as const] : []),
    { role: 'help', label: t('help.title'), submenu: help },
  ];
}

/** Translates the main process's menu and dialogs into the chosen language. */
export async function installMenu({ window, games }: Context, language: AppSettings['language']): Promise<void> {
  await setLanguage(resolveLanguage(language, app.getLocale()));
  const gameItems = [...games].flatMap(
    ([game, service]) => service.menuItems?.().map((item) => ({ ...item, game })) ?? [],
  );
  const template = menuTemplate(process.platform, gameItems, (command) => notify(window, 'menu', command));
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
