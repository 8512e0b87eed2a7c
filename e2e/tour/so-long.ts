import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { clickStop, HARD_MAPS, nameOf, OPENERS, ROAD, storeWins } from '../support/campaign-steps';
import { cli, jsonLines } from '../support/cli';
import { type Guide, LONG_NAME, anyValues, starting } from './guide';
import { xpm } from '../support/xpm';

export async function soLong({ arcade, page, role, text, click, see, back, dialog, home, openGame }: Guide) {
  const worlds = role('radiogroup', t('so_long.menu.campaign'));
  await openGame('so_long');
  await see('so-long-maps', worlds);
  await dialog('so-long-random', t('so_long.random.title'));
  const { route } = jsonLines(cli('solve', '--json', 'maps/campaign/clearing.ber').stdout)[0];
  await role('button', anyValues('so_long.menu.play', 'name')).last().click();
  await arcade.phase('waiting');
  await see('so-long-lesson', role('main').getByRole('status').filter({ hasText: /\S/ }));
  await arcade.walk('RL' + route);
  await arcade.result();
  await see('so-long-result', text(anyValues('so_long.result.lostAt', 'move')));
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  await page.keyboard.press('KeyH');
  await see('so-long-play', text(t('play.assisted')));
  await page.keyboard.press('Space');
  await see('pause', role('region', t('play.paused')));
  await back(worlds);
  await worlds.locator('label').last().click();
  await see('so-long-castle', worlds);

  await worlds.locator('label').first().click();
  await clickStop(arcade, HARD_MAPS[0]);
  await see('so-long-locked', text(t('so_long.road.anyMedal')));
  await storeWins(arcade, LONG_NAME, [...OPENERS, ROAD.at(-1)]);
  await click(t('so_long.menu.play', { name: nameOf(HARD_MAPS[0]) }));
  await click(starting(t('so_long.road.insight.show')));
  await see('so-long-insight', text(t('so_long.road.insight.next')));
  await back(worlds);
  await click(t('so_long.road.ending.watch'));
  await click(t('so_long.road.ending.skip'));
  await see('so-long-ending', text(t('so_long.road.ending.road.story')));
  await back(worlds);

  await click(t('so_long.menu.imported'));
  await click(t('so_long.library.verdicts'));
  await see('verdicts-empty', role('main').getByRole('heading'));
  await back(role('button', t('so_long.library.verdicts')));
  const project = LONG_NAME.repeat(2);
  const folder = role('button', t('so_long.library.removeFolder', { name: project }));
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
  await see('verdicts', role('table'));
  await dialog('verdicts-faults', starting(t('so_long.library.fault')));
  await back(folder);
  await see('so-long-folder', role('listitem').filter({ hasText: 'trapped' }));
  await click(t('so_long.skins.of', { name: project }));
  await see('project', role('button', starting(t('so_long.editor.tiles.hero'))));
  await dialog('project-picture', starting(t('so_long.editor.tiles.hero')));
  await dialog('project-letter', /^M /);
  await back(folder);
  await click(t('so_long.library.removeFolder', { name: project }));
  await see('folder-remove', role('dialog'));
  await click(t('so_long.menu.removeConfirm'));
  await expect(folder).toHaveCount(0);
  await dialog('map-remove', t('so_long.menu.remove', { name: 'good.ber' }));
  await back(worlds);
  await click(t('so_long.menu.editor'));
  await see('editor', role('button', starting(t('so_long.editor.test'))));
  await dialog('editor-paste', t('so_long.editor.paste.title'));
  await home();
}
