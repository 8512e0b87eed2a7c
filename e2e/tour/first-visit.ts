import { t } from '../../games/text/translate';
import { type Guide, LONG_NAME, starting } from './guide';

export async function firstVisit({ arcade, page, role, text, click, see, back }: Guide) {
  await see('launcher-new', role('button', starting(t('launcher.daily'))));
  await click(t('scores.title'));
  await see('scores-empty', text(t('scores.emptyHint')));
  await back(arcade.launcher());
  await click(t('players.choose'));
  await page.getByRole('textbox').fill('a b');
  await see('player-new', page.locator('[aria-invalid=true]'));
  await page.getByRole('textbox').fill(LONG_NAME);
  await page.keyboard.press('Enter');
}
