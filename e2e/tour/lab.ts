import { resolve } from 'node:path';
import { t } from '../../games/text/translate';
import { addBot, NODE, seatSecond } from '../support/lab-steps';
import { type Guide, LONG_NAME, starting } from './guide';

export async function lab({ arcade, page, role, click, see, back, dialog, home, openGame }: Guide) {
  await openGame('maze');
  await click(starting(t('maze.lab.name')));
  await see('lab-empty', role('heading', t('maze.lab.yours.title')));
  await click(t('maze.lab.yours.add'));
  await click(t('common.save'));
  await see('lab-add', role('dialog').getByRole('alert').or(page.locator('[aria-invalid=true]')));
  await back(role('button', t('maze.lab.setup.start')));
  await dialog('lab-maze', starting(t('maze.library.choose')));
  await addBot(arcade, LONG_NAME, `${NODE} left-hand.mjs`, resolve('assets/bots'));
  await addBot(arcade, 'Typo', 'no-such-mouse');
  await see('lab-bots', role('listitem').filter({ hasText: 'Typo' }));
  await dialog('lab-seat', starting(t('maze.lab.setup.second')));
  await seatSecond(arcade, LONG_NAME);
  await click(t('maze.lab.setup.start'));
  await click(t('play.pause'));
  await see('lab-bench', role('main').getByRole('alert'));
  await back(role('button', t('maze.lab.setup.start')));
  await click(starting(t('maze.lab.setup.first')));
  await click(starting(t('maze.bots.explorer.name')));
  await seatSecond(arcade, t('maze.lab.setup.nobody'));
  await click(t('maze.lab.setup.start'));
  await click(t('maze.race.skip'));
  await see('lab-verdict', role('status').and(page.locator('[data-final]')));
  await home();
}
