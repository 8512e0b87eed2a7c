import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { type Guide, LONG_NAME, starting } from './guide';
import { xpm } from '../support/xpm';

export async function soLong({ arcade, page, click, see, back, dialog, home, openGame }: Guide) {
  await openGame('so_long');
  await see('so-long-maps', '.world-map');
  await dialog('so-long-skins', t('so_long.menu.skins'));
  await dialog('so-long-random', t('so_long.random.title'));
  const { route } = jsonLines(cli('solve', '--json', 'maps/campaign/clearing.ber').stdout)[0];
  await page.locator('.campaign-play').click();
  await arcade.phase('waiting');
  await see('so-long-lesson', '.coach');
  await arcade.walk('RL' + route);
  await arcade.result();
  await see('so-long-result', '.lost-note');
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  await page.keyboard.press('KeyH');
  await see('so-long-play', '.badge.assisted');
  await page.keyboard.press('Space');
  await see('pause', '.pause-panel');
  await back('.world-map');
  await page.locator('.world-tabs .option').last().click();
  await see('so-long-castle', '.world-map');

  await click(t('so_long.menu.imported'));
  await click(t('so_long.library.verdicts'));
  await see('verdicts-empty', '.empty-state');
  await back('.map-card');
  const project = LONG_NAME.repeat(2);
  mkdirSync(join(arcade.folder, project, 'maps'), { recursive: true });
  arcade.file(`${project}/maps/bad.ber`, '111111\n1PP0?0\n11111\n');
  arcade.file(`${project}/maps/guarded.ber`, '1111111\n1PC0NE1\n100M001\n1111111\n');
  arcade.file(`${project}/trapped.ber`, 'legend: T=trap\n111111\n1PCTE1\n111111\n');
  arcade.file(`${project}/player_${LONG_NAME}.xpm`, xpm('#FF00FF'));
  arcade.file(`${project}/wall.xpm`, 'no picture');
  await arcade.answerOpenDialog(
    join(arcade.folder, project),
    arcade.file('good.ber', '111111\r\n1PCME1\r\n111111\r\n'),
  );
  await click(t('so_long.library.importFolder'));
  await see('verdicts', '.verdict-table');
  await dialog('verdicts-faults', starting(t('so_long.library.fault')));
  await back('.map-folder');
  await see('so-long-folder', '.map-warning');
  await dialog('legend', t('so_long.library.legend.open', { name: project }));
  await click(t('so_long.skins.of', { name: project }));
  await see('skin', '.skin-refusals');
  await back('.map-folder');
  await click(t('so_long.library.removeFolder', { name: project }));
  await see('folder-remove', '[role=dialog]');
  await click(t('so_long.menu.removeConfirm'));
  await expect(page.locator('.map-folder')).toHaveCount(0);
  await dialog('map-remove', t('so_long.menu.remove', { name: 'good.ber' }));
  await back('.world-map');
  await click(t('so_long.menu.editor'));
  await see('editor', `button:has-text("${t('so_long.editor.test')}")`);
  await dialog('editor-paste', t('so_long.editor.paste.title'));
  await home();
}
