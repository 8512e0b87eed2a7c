import { drawContestMaze } from '../../games/maze/files/contest-file';
import { micromouseSetup, planOf } from '../../games/maze/escape/rules/setups';
import { t } from '../../games/text/translate';
import { openOptions } from '../support/maze-steps';
import { type Guide, LONG_NAME, starting } from './guide';

export async function contests({ arcade, page, click, see, back, home, openGame }: Guide) {
  await openGame('maze');
  await click(starting(t('maze.library.name')));
  await see('contests-empty', '.contest-welcome');
  const drawn = (key: string) => drawContestMaze(planOf(micromouseSetup(key, true)));
  await arcade.answerOpenDialog(
    ...[LONG_NAME, 'final', 'heat-1', 'heat-2'].map((name) => arcade.file(`${name}.txt`, drawn(name))),
    arcade.file('walled.txt', 'o---o---o\n| S | G |\no---o---o\n'),
    arcade.file(`${LONG_NAME}.num`, '0 0 1 1 0 1\n'),
  );
  await click(t('maze.library.open'));
  await see('contests-refused', '.contest-refusals');
  await back('.contest-card');
  await see('contests', '.contest-card');
  await click(starting(LONG_NAME));
  await see('contest', '.contest-sheet');
  await click(t('maze.modes.study.name'));
  await click(t('maze.race.skip'));
  await see('maze-searches', '.study-searches');
  await home();

  await openGame('maze');
  await click(starting(t('maze.modes.study.name')));
  await openOptions(arcade);
  await arcade.choose(starting(t('maze.algorithms.micromouse.name')));
  await see('maze-micromouse', '.maze-fixed-size');
  await click(t('maze.form.generate'));
  await page.getByRole('slider').press('PageUp');
  await see('maze-carving', '.study-count');
  await back('.maze-fixed-size');
  await arcade.choose(starting(t('maze.algorithms.backtracker.name')));
  await back('.maze-modes');
  await home();
}
