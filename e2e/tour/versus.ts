import { t } from '../../games/text/translate';
import { concede, matchResult } from '../support/versus-steps';
import { type Guide, starting } from './guide';

/** From the launcher back to it. */
export async function versus({ arcade, page, click, see, back, dialog, home }: Guide) {
  await click(t('versus.title'));
  await see('lobby-open', '.seat.open');
  await page.keyboard.press('ArrowUp');
  await see('lobby', '[data-side="1"] .seat-name');
  await page.locator('[data-side="1"] .seat-name').click();
  await see('lobby-seat', '.seat-options');
  await back('.lobby');
  await click(t('versus.start'));
  await arcade.phase('playing');
  await see('match', '.lead');
  await page.keyboard.press('Escape');
  await see('match-pause', '.pause-panel');
  await click(t('play.resume'));
  await concede(arcade, 1);
  await see('match-result', '.pair-record');
  await click(t('versus.watch'));
  await see('match-replay', '.transport');
  await back('.match-result');
  await matchResult(arcade);
  await back('.lobby');
  await dialog('matches', starting(t('versus.matches')));
  await click(t('versus.cup.title'));
  await click(t('versus.cup.add'));
  await page.locator('.seat-options button').first().click();
  await see('cup-entry', '.entrants li + li');
  await click(t('versus.cup.start'));
  await see('cup', '.standings');
  for (let round = 0; round < 3; round++) {
    await click(t('versus.start'));
    await concede(arcade, 1);
    await click(t('versus.cup.standings'));
  }
  await see('cup-podium', '.podium');
  await home();
}
