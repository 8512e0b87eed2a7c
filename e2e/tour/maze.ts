import { t } from '../../games/text/translate';
import { openOptions } from '../support/maze-steps';
import { type Guide, starting } from './guide';

export async function maze({ arcade, page, click, see, back, dialog, home, openGame }: Guide) {
  const mode = (name: 'solo' | 'key' | 'race' | 'versus' | 'tournament') =>
    click(starting(t(`maze.modes.${name}.name`)));
  const size = async (width: number, height: number) => {
    await page.getByRole('textbox', { name: t('maze.form.width') }).fill(String(width));
    await page.getByRole('textbox', { name: t('maze.form.height') }).fill(String(height));
  };
  const toModes = async () => {
    await back('.maze-launch');
    await back(`button:has-text("${t('maze.lineUp.next')}")`);
    await back(`button:has-text("${t('maze.modes.solo.name')}")`);
  };
  await openGame('maze');
  await see('maze-modes', `button:has-text("${t('maze.modes.solo.name')}")`);

  await mode('solo');
  await page.locator('.maze-launch').waitFor();
  // An earlier leg may have left the options open.
  for (const open of await page.locator('.maze-launch [aria-expanded=true]').all()) await open.click();
  await see('maze-solo-size', '.maze-preview');
  await openOptions(arcade);
  await see('maze-solo-options', '.choice.cards');
  await dialog('maze-export', t('maze.export.open'));
  await back(`button:has-text("${t('maze.modes.race.name')}")`);

  await mode('key');
  await see('maze-key', '.maze-kinds');
  await back('.maze-modes');

  await mode('race');
  await see('maze-race-bots', '.choice');
  await click(t('maze.lineUp.next'));
  await see('maze-size', '.choice.cards');
  await click(t('maze.form.generate'));
  await see('maze-race', '.maze-lane-steps');
  await click(t('maze.race.skip'));
  await see('maze-race-result', '.maze-verdict');
  await toModes();

  await mode('tournament');
  await see('maze-tournament-bots', `button:has-text("${t('maze.lineUp.next')}")`);
  await click(t('maze.lineUp.next'));
  await click(t('maze.tournament.start'));
  await see('maze-tournament', '.maze-bar');
  await arcade.choose(t('maze.tournament.views.rounds'));
  await see('maze-tournament-rounds', '.maze-round-table');
  await toModes();

  await mode('versus');
  await see('maze-versus-bots', '.choice');
  await click(t('maze.lineUp.next'));
  await size(3, 5);
  await click(t('maze.form.generate'));
  await arcade.phase('playing');
  await see('maze-play', '.maze-key');
  await arcade.walk('DDD');
  await arcade.result();
  await see('maze-result', '.maze-result');
  await toModes();
  await home();
}
