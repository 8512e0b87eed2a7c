import { t } from '../../games/text/translate';
import { type Guide, LONG_NAME } from './guide';

export async function firstVisit({ page, click, see, back }: Guide) {
  await see('launcher-new', '.game-daily');
  await click(t('scores.title'));
  await see('scores-empty', '.empty-state');
  await back('.launcher');
  await click(t('players.choose'));
  await page.getByRole('textbox').fill('a b');
  await see('player-new', '.field-error');
  await page.getByRole('textbox').fill(LONG_NAME);
  await page.keyboard.press('Enter');
}
