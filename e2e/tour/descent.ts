import { t } from '../../games/text/translate';
import { suspendDyingDescent } from '../support/descent-steps';
import { type Guide, LONG_NAME, starting } from './guide';

/** From the launcher back to it, as the player `LONG_NAME`. */
export async function descent({ arcade, page, role, text, click, see, dialog, home, openGame }: Guide) {
  await suspendDyingDescent(arcade, LONG_NAME);
  await openGame('maze');
  await click(starting(t('maze.descent.name')));
  await see('descent start', role('button', t('maze.descent.key')));
  await dialog('descent key', t('maze.descent.key'));
  await click(starting(t('maze.descent.waiting', { time: '' })));
  await see('descent paused', role('region', t('play.paused')));
  await click(t('play.resume'));
  await arcade.result();
  await see('descent result', text(t('maze.descent.result.time')));
  await home();
  await click(t('help.title'));
  await arcade.choose(t('maze.name'));
  await arcade.choose(t('maze.descent.name'));
  await see('descent help', role('radio', t('maze.descent.name')).and(page.locator(':checked')));
  await home();
}
