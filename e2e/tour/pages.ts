import { join } from 'node:path';
import { recordDemo } from '../../electron/cli/demo';
import { classicSetup } from '../../games/blockout/classic/rules/revisions';
import { classicDemo } from '../../games/blockout/classic/bots/autopilot';
import { mazeDemo } from '../../games/maze/escape/bots/walk';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { soLongDemo } from '../../games/so_long/puzzle/bots/demo';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { gameText, t } from '../../games/text/translate';
import { type Arcade } from '../support/arcade';
import { cli } from '../support/cli';
import { type Guide, LONG_NAME, anyValues, starting } from './guide';

/** A real import would not stand still for its picture. */
const announce = ({ app }: Arcade, transfer: object | null) =>
  app.evaluate(
    ({ BrowserWindow }, notice) => BrowserWindow.getAllWindows()[0].webContents.send('notice:transfer', notice),
    transfer,
  );

/** What an arcade holds after months: many boards and waiting runs, under the longest names and keys there can be. */
async function fillWithLongNames(arcade: Arcade) {
  const store = (channel: string, player: string, { setup, inputs, title }) =>
    arcade.page.evaluate(
      ([name, entry, bytes]) =>
        window.arcade.ask(name, { ...entry, recording: { ...entry.recording, inputs: Uint8Array.from(bytes) } }),
      [channel, { player, title, recording: { id: crypto.randomUUID(), setup } }, [...inputs]],
    );
  const wide = (number: number) => `${number}`.padEnd(32, 'Щ');
  for (let number = 0; number < 12; number++) {
    await store('runs.suspend', LONG_NAME, recordDemo(classicDemo(wide(number)), 9));
  }
  await store('runs.suspend', LONG_NAME, recordDemo({ ...classicDemo('a'), setup: classicSetup('bcdfgh', false) }, 9));
  const title = 'Очень_длинное_имя_карты_'.repeat(4).slice(0, 76) + '.ber';
  const level = '1111111\n1PC00E1\n1111111';
  await arcade.ask('editor.save', { name: title, level });
  const onMap = (route: string) => recordDemo({ setup: mapSetup(level), title, bot: routeWalker(route) }, 9);
  await store('runs.suspend', LONG_NAME, onMap('R'));
  for (const player of [wide(0), wide(1), LONG_NAME]) {
    for (const demo of [soLongDemo, classicDemo, mazeDemo])
      await store('runs.save', LONG_NAME, recordDemo(demo(player), 60));
    await store('runs.save', player, onMap('RRRR'));
  }
}

export async function pages({ arcade, page, role, text, click, see, back, dialog, home, openGame }: Guide) {
  await fillWithLongNames(arcade);
  await see('launcher', role('button', anyValues('launcher.continueGame', 'game')));
  await click(t('waiting.list', { game: 'Blockout', number: 13 }));
  await see('waiting-list', role('dialog').getByRole('list'));
  await click(anyValues('waiting.discardRun', 'run'));
  await see('waiting-discard', role('button', t('waiting.discard')));
  await click(t('common.cancel'));
  await role('dialog').getByRole('button').nth(2).click();
  await see('blockout-long-key', role('button', t('play.resume')));
  await home();
  await dialog('waiting-choice', starting('Blockout'));
  await openGame('so_long');
  await click(t('so_long.menu.imported'));
  const waitingMap = role('listitem').filter({ hasText: t('launcher.continue') });
  await see('so-long-long-names', waitingMap);
  await waitingMap.getByRole('button').first().click();
  await see('waiting-map', role('dialog'));
  await click(t('launcher.continue'));
  await see('so-long-long-play', role('region', t('play.paused')));
  await home();
  await dialog('code', t('launcher.enterCode'));
  const replay = join(arcade.folder, 'friend.replay');
  cli('demo', 'blockout', '--key', 'friend', '--seconds', '60', '--out', replay);
  await arcade.answerOpenDialog(replay);
  await click(t('launcher.openReplay'));
  await see('replay-opened', role('dialog'));
  await click(t('replay.watch'));
  await see('replay', role('slider'));
  await back(arcade.launcher());

  for (const [name, landmark] of [
    ['settings', role('list', t('help.controls'))],
    ['about', text(anyValues('about.version', 'version'))],
  ] as const) {
    await click(t(`${name}.title`));
    await see(name, landmark);
    await back(arcade.launcher());
  }
  await announce(arcade, {
    direction: 'import',
    fileName: `${LONG_NAME.repeat(3)}.arcade`,
    step: 'storing',
    percent: 72,
  });
  await see('import', role('dialog').getByRole('progressbar'));
  await announce(arcade, null);
  await click(t('help.title'));
  for (const game of ['so_long', 'blockout', 'maze'] as const) {
    await arcade.choose(gameText(game, 'name'));
    await see(`help-${game}`, page.locator(`[data-game=${game}]`).getByRole('heading', { name: t('help.controls') }));
  }
  await home();
}
