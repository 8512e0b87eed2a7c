import { recordDemo } from '../../electron/cli/demo';
import { classicDemo } from '../../games/blockout/classic/bots/autopilot';
import { expeditionDemo } from '../../games/blockout/expedition/bots/demo';
import { descentDemo } from '../../games/maze/descent/bots/pilot';
import { mazeDemo } from '../../games/maze/escape/bots/walk';
import { soLongDemo } from '../../games/so_long/puzzle/bots/demo';
import { gameText, t } from '../../games/text/translate';
import { type Guide, LONG_NAME } from './guide';

export async function scores({ arcade, page, role, click, see, back, dialog, home }: Guide) {
  for (const demo of [soLongDemo, expeditionDemo, descentDemo, mazeDemo])
    await arcade.saveRun(LONG_NAME, recordDemo(demo('Щ'.repeat(32)), 60));
  for (const [place, player] of ['Даша', LONG_NAME, 'bea'].entries())
    await arcade.saveRun(player, recordDemo(classicDemo('hall'), 120 - 30 * place));
  await click(t('scores.title'));
  for (const game of ['so_long', 'blockout', 'maze']) {
    await arcade.choose(gameText(game, 'name'));
    await see(`scores-${game}`, page.locator(`[data-game=${game}]`).getByRole('cell'));
  }
  await back(arcade.launcher());
  await click(t('trophies.title'));
  await see('trophies', page.getByTestId('trophy-details'));
  await page.getByRole('button', { name: t('so_long.trophies.outfoxed.name') }).focus();
  await see('trophy-locked', page.getByTestId('trophy-details').getByRole('progressbar', { includeHidden: true }));
  await back(arcade.launcher());
  await click(t('profile.title'));
  await see('profile', role('list', t('trophies.title')).getByRole('listitem'));
  await arcade.rows().nth(3).scrollIntoViewIfNeeded();
  await see('history', arcade.rows());
  await back(arcade.launcher());
  await click(t('players.switch', { name: LONG_NAME }));
  await see('players', role('list', t('players.existing')));
  await dialog('player-look', t('appearance.title', { name: LONG_NAME }));
  await dialog('player-delete', t('players.deleteLabel', { name: LONG_NAME }));
  await home();
}
