import { t } from '../../games/text/translate';
import { concede, matchResult } from '../support/versus-steps';
import { type Guide, starting } from './guide';

/** From the launcher back to it. */
export async function versus({ arcade, page, role, text, click, see, back, dialog, home }: Guide) {
  const rightName = role('region', t('versus.sides.right')).getByTitle(t('versus.pick'));
  await click(t('versus.title'));
  await see('lobby-open', role('button', t('versus.addBot')));
  await page.keyboard.press('ArrowUp');
  await see('lobby', rightName);
  await rightName.click();
  await see('lobby-seat', role('dialog'));
  await back(role('heading', t('versus.title')));
  await click(t('versus.start'));
  await arcade.phase('playing');
  await see('match', role('region', t('versus.score')));
  await page.keyboard.press('Escape');
  await see('match-pause', role('region', t('play.paused')));
  await click(t('play.resume'));
  await concede(arcade, 1);
  await see('match-result', text(t('versus.record')));
  await click(t('versus.watch'));
  await see('match-replay', role('slider'));
  await back(role('button', t('versus.rematch')));
  await matchResult(arcade);
  await back(role('heading', t('versus.title')));
  await dialog('matches', starting(t('versus.matches')));
  await click(t('versus.cup.title'));
  await click(t('versus.cup.add'));
  await role('dialog').getByRole('button').first().click();
  await see('cup-entry', role('listitem').nth(1));
  await click(t('versus.cup.start'));
  await see('cup', role('table', t('versus.cup.standings')));
  for (let round = 0; round < 3; round++) {
    await click(t('versus.start'));
    await concede(arcade, 1);
    await click(t('versus.cup.standings'));
  }
  await see('cup-podium', role('button', t('versus.cup.another')));
  await home();
}
