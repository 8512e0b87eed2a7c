import { drawContestMaze } from '../../games/maze/files/contest-file';
import { micromouseSetup, planOf } from '../../games/maze/escape/rules/setups';
import { t } from '../../games/text/translate';
import { openOptions } from '../support/maze-steps';
import { type Guide, LONG_NAME, anyValues, starting } from './guide';

export async function contests({ arcade, page, role, text, click, see, back, home, openGame }: Guide) {
  await openGame('maze');
  await click(starting(t('maze.modes.workshop.name')));
  await click(starting(t('maze.library.name')));
  await see('contests-empty', role('heading', t('maze.library.empty')));
  const drawn = (key: string) => drawContestMaze(planOf(micromouseSetup(key, true)));
  await arcade.answerOpenDialog(
    ...[LONG_NAME, 'final', 'heat-1', 'heat-2'].map((name) => arcade.file(`${name}.txt`, drawn(name))),
    arcade.file('walled.txt', 'o---o---o\n| S | G |\no---o---o\n'),
    arcade.file(`${LONG_NAME}.num`, '0 0 1 1 0 1\n'),
  );
  await click(t('maze.library.open'));
  await see('contests-refused', role('dialog').getByRole('term'));
  await back(role('button', starting(LONG_NAME)));
  await see('contests', role('button', starting(LONG_NAME)));
  await click(starting(LONG_NAME));
  await see('contest', role('dialog'));
  await click(t('maze.modes.study.name'));
  await click(t('maze.race.skip'));
  await see('maze-searches', text(anyValues('maze.study.looked', 'number')));
  await home();

  await openGame('maze');
  await click(starting(t('maze.modes.workshop.name')));
  await click(starting(t('maze.modes.study.name')));
  await openOptions(arcade);
  await arcade.choose(starting(t('maze.algorithms.micromouse.name')));
  await see('maze-micromouse', text(t('maze.form.micromouse')));
  await click(t('maze.form.generate'));
  await page.getByRole('slider').press('PageUp');
  await see('maze-carving', text(anyValues('maze.study.carved', 'done', 'all')));
  await back(text(t('maze.form.micromouse')));
  await arcade.choose(starting(t('maze.algorithms.backtracker.name')));
  await back(role('button', starting(t('maze.lab.name'))));
  await home();
}
