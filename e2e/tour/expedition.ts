import { gameText, t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { justShortOfEnding, suspendExpedition } from '../support/blockout-steps';
import { type Guide, LONG_NAME } from './guide';

export async function expedition({ arcade, page, click, see, back, home, openGame }: Guide) {
  const ready = '.question[data-ready=true]';
  await openGame('blockout');
  await page.locator('[data-mode=expedition]').click();
  await see('expedition-start', '[data-mode=expedition][aria-pressed=true]');
  await home();
  await suspendExpedition(arcade, LONG_NAME, justShortOfEnding);
  await see('launcher-expedition', '.game-continue small');
  await page.locator('.game-continue .primary:has(small)').click();
  await see('expedition-pause', '.build');
  await click(t('play.resume'));
  await see('expedition-ending', ready);
  await page.keyboard.press('Digit2');
  await see('expedition-choice', `${ready} .owned`);
  await page.keyboard.press('Digit1');
  await arcade.phase('playing');
  // A restart ends this run. The result is seen from another, which goes home.
  await page.keyboard.press('KeyR');
  await see('expedition-restart', '.dialog');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: t('play.restart') })
    .click();
  await page.locator('[data-mode=classic]').waitFor();
  await home();
  await suspendExpedition(arcade, LONG_NAME, ({ phase }) => phase === 'ending');
  await page.locator('.game-continue .primary:has(small)').click();
  await page.locator(`${ready} [data-answer=home]`).click();
  await arcade.result();
  await see('expedition-result', '.line-chart');
  await click(t('blockout.expedition.collection.title'));
  await see('expedition-collection', '.shelves');
  await back('.result');
  await click(t('replay.title'));
  await page.getByRole('slider').press('End');
  // The slider steps from the value that it shows, which follows on the next frame.
  await expect(arcade.button(t('replay.takeOver'))).toBeDisabled();
  await page.getByRole('slider').press('PageDown');
  await see('expedition-replay', '.offer');
  await home();
  await click(t('help.title'));
  await arcade.choose(gameText('blockout', 'name'));
  await see('help-expedition', '.field-guide');
  await home();
  await openGame('blockout');
  await page.locator('[data-mode=classic]').click();
  await home();
}
