import { t } from '../../games/text/translate';
import { addBot, FAULTY_BOT, NODE, seatSecond } from '../support/lab-steps';
import { type Guide, LONG_NAME, starting } from './guide';

export async function lab({ arcade, page, role, click, see, back, dialog, home, openGame }: Guide) {
  const start = role('button', t('maze.lab.setup.start'));
  await openGame('maze');
  await click(starting(t('maze.modes.workshop.name')));
  await click(starting(t('maze.lab.name')));
  await see('lab-empty', role('heading', t('maze.lab.yours.title')));
  await click(t('maze.lab.yours.add'));
  await click(t('common.save'));
  await see('lab-add', role('dialog').getByRole('alert').or(page.locator('[aria-invalid=true]')));
  await back(start);
  await dialog('lab-maze', starting(t('maze.library.choose')));
  await dialog('lab-robot', t('maze.lab.robot.name'));

  await click(t('maze.lab.suite.name'));
  await click(t('maze.lab.suite.run'));
  await see('lab-suite', role('table'));
  await back(start);
  await click(t('maze.lab.editor.name'));
  await see('lab-editor', role('button', t('maze.lab.editor.run')));
  await back(start);

  await addBot(arcade, LONG_NAME, `${NODE} "${arcade.file('faulty.mjs', FAULTY_BOT)}"`, arcade.folder, `${NODE} -v`);
  await see('lab-bots', role('listitem').filter({ hasText: LONG_NAME }));
  await dialog('lab-seat', starting(t('maze.lab.setup.second')));
  await start.click();
  await click(t('maze.race.skip'));
  await click(starting(t('maze.lab.findings.titles.standstill')));
  await arcade.choose(t('maze.lab.tabs.log'));
  await see('lab-debugger', role('log'));
  await back(start);

  await click(starting(t('maze.lab.setup.first')));
  await click(starting(t('maze.bots.explorer.name')));
  await seatSecond(arcade, t('maze.bots.flood-fill.name'));
  await start.click();
  await click(t('maze.race.skip'));
  await arcade.choose(t('maze.lab.tabs.figures'));
  await see('lab-verdict', role('region', t('maze.lab.findings.name')).getByRole('status'));
  await home();
}
