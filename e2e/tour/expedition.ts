import { gameText, t } from '../../games/text/translate';
import { expect } from '../support/arcade';
import { justShortOfEnding, suspendExpedition } from '../support/blockout-steps';
import { type Guide, LONG_NAME, anyValues, starting } from './guide';

export async function expedition({ arcade, page, role, click, see, back, home, openGame }: Guide) {
  const question = page.locator('[data-ready=true]');
  const continueButton = role(
    'button',
    starting(t('launcher.continueGame', { game: t('blockout.modes.expedition.name') })),
  );
  await openGame('blockout');
  await role('button', starting(t('blockout.modes.expedition.name'))).click();
  await see(
    'expedition-start',
    role('button', starting(t('blockout.modes.expedition.name'))).and(page.locator('[aria-pressed=true]')),
  );
  await role('button', starting(t('blockout.expedition.loadout.rankNumber', { rank: 1 }))).click();
  await see('expedition-loadout', role('region', t('blockout.expedition.loadout.paddle')));
  await page.keyboard.press('Escape');
  await home();
  await suspendExpedition(arcade, LONG_NAME, justShortOfEnding);
  await see('launcher-expedition', continueButton);
  await continueButton.click();
  await see('expedition-pause', role('list', t('blockout.expedition.build.title')));
  await click(t('play.resume'));
  await see('expedition-ending', question);
  await page.keyboard.press('Digit2');
  await see(
    'expedition-choice',
    question.getByText(anyValues('blockout.expedition.choice.level', 'level', 'most')).first(),
  );
  await page.keyboard.press('Digit1');
  await arcade.phase('playing');
  // A restart ends this run. The result is seen from another, which goes home.
  await page.keyboard.press('KeyR');
  await see('expedition-restart', role('dialog'));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: t('play.restart') })
    .click();
  await role('button', starting(t('blockout.modes.classic.name'))).waitFor();
  await home();
  await suspendExpedition(arcade, LONG_NAME, ({ phase }) => phase === 'ending');
  await continueButton.click();
  await question.locator('[data-answer=home]').click();
  await arcade.result();
  await see('expedition-result', role('figure', starting(t('result.scoreOverTime'))));
  await click(t('blockout.expedition.collection.title'));
  await see('expedition-collection', page.getByRole('heading', { level: 3 }));
  await back(arcade.score());
  await click(t('replay.title'));
  await page.getByRole('slider').press('End');
  // The slider steps from the value that it shows, which follows on the next frame.
  await expect(arcade.button(t('replay.takeOver'))).toBeDisabled();
  await page.getByRole('slider').press('PageDown');
  await see('expedition-replay', role('main').getByRole('listitem'));
  await home();
  await click(t('help.title'));
  await arcade.choose(gameText('blockout', 'name'));
  await see('help-expedition', role('main').getByRole('listitem'));
  await home();
  await openGame('blockout');
  await role('button', starting(t('blockout.modes.classic.name'))).click();
  await home();
}
