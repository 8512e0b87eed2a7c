import { t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { type Guide } from './guide';

export async function blockout({ arcade, page, see, dialog, home, openGame }: Guide) {
  await openGame('blockout');
  await see('blockout-start', '.blockout-sign');
  await dialog('blockout-key', t('blockout.key.choose'));
  await page.locator('.scene-stage').click({ button: 'right', position: { x: 400, y: 60 }, force: true });
  await see('blockout-variables', '[data-variable]');
  // Running from every serve is the quickest way to lose.
  await expect(async () => {
    if (await page.locator('[data-phase=paused]').count()) {
      await page.locator('.blockout-sign button').click();
      await page.keyboard.up('KeyA');
      await page.keyboard.down('KeyA');
    }
    expect(await page.locator('.result').count()).toBe(1);
  }).toPass({ intervals: [100], timeout: 90_000 });
  await page.keyboard.up('KeyA');
  await arcade.result();
  await see('blockout-result', '.line-chart');
  await home();
}
