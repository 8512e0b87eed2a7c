import { t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { type Guide, starting } from './guide';

export async function blockout({ arcade, page, role, see, dialog, home, openGame }: Guide) {
  await openGame('blockout');
  await see('blockout-start', role('button', t('blockout.key.choose')));
  await dialog('blockout-key', t('blockout.key.choose'));
  await arcade.stage().click({ button: 'right', position: { x: 400, y: 60 }, force: true });
  await see('blockout-variables', page.locator('[data-variable]'));
  // Running from every serve is the quickest way to lose.
  await expect(async () => {
    if (await page.locator('[data-phase=paused]').count()) {
      await page.keyboard.press('Enter');
      await page.keyboard.up('KeyA');
      await page.keyboard.down('KeyA');
    }
    expect(await arcade.score().count()).toBe(1);
  }).toPass({ intervals: [100], timeout: 90_000 });
  await page.keyboard.up('KeyA');
  await arcade.result();
  await see('blockout-result', role('figure', starting(t('result.scoreOverTime'))));
  await home();
}
