import { t } from '../../games/text/translate';
import { openOptions } from '../support/maze-steps';
import { type Guide, starting } from './guide';

export async function maze({ arcade, page, role, text, click, see, back, dialog, home, openGame }: Guide) {
  const mode = (name: 'solo' | 'key' | 'workshop' | 'race' | 'versus' | 'tournament') =>
    click(starting(t(`maze.modes.${name}.name`)));
  const size = async (width: number, height: number) => {
    await page.getByRole('textbox', { name: t('maze.form.width') }).fill(String(width));
    await page.getByRole('textbox', { name: t('maze.form.height') }).fill(String(height));
  };
  const launch = role('button', t('maze.form.generate')).or(role('button', t('maze.tournament.start')));
  const toModes = async (landmark: 'solo' | 'race') => {
    await back(launch);
    await back(role('button', starting(t('maze.lineUp.next'))));
    await back(role('button', starting(t(`maze.modes.${landmark}.name`))));
  };
  await openGame('maze');
  await see('maze-modes', role('button', starting(t('maze.modes.solo.name'))));

  await mode('solo');
  await launch.waitFor();
  // An earlier leg may have left the options open.
  for (const open of await page.getByRole('button', { expanded: true }).all()) await open.click();
  await see('maze-solo-size', role('figure'));
  await openOptions(arcade);
  await see('maze-solo-options', role('radiogroup', t('maze.form.algorithm')));
  await dialog('maze-export', t('maze.export.open'));
  await back(role('button', starting(t('maze.modes.key.name'))));

  await mode('key');
  await see('maze-key', role('radiogroup', t('maze.form.algorithm')));
  await back(role('button', starting(t('maze.modes.solo.name'))));

  await mode('workshop');
  await see('maze-workshop', role('button', starting(t('maze.lab.name'))));
  await mode('race');
  await see('maze-race-bots', role('button', t('maze.lineUp.next')));
  await click(t('maze.lineUp.next'));
  await see('maze-size', launch);
  await click(t('maze.form.generate'));
  await see('maze-race', role('button', t('maze.race.skip')));
  await click(t('maze.race.skip'));
  await see('maze-race-result', role('region', t('maze.race.standing')));
  await toModes('race');

  await mode('tournament');
  await see('maze-tournament-bots', role('button', starting(t('maze.lineUp.next'))));
  await click(t('maze.lineUp.next'));
  await click(t('maze.tournament.start'));
  await see('maze-tournament', role('radio', t('maze.tournament.views.rounds')));
  await arcade.choose(t('maze.tournament.views.rounds'));
  await see('maze-tournament-rounds', role('columnheader', t('maze.tournament.round')));
  await toModes('race');
  await back(role('button', starting(t('maze.modes.solo.name'))));

  await mode('versus');
  await see('maze-versus-bots', role('button', t('maze.lineUp.next')));
  await click(t('maze.lineUp.next'));
  await size(3, 5);
  await click(t('maze.form.generate'));
  await arcade.phase('playing');
  await see('maze-play', role('button', starting(t('maze.key.label'))));
  await arcade.walk('DDD');
  await arcade.result();
  await see('maze-result', text(t('maze.result.shortest')));
  await toModes('solo');
  await home();
}
