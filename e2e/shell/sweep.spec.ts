import { codeOf } from '../../games/core/challenges/challenges';
import { edgeSetups } from '../support/edge-setups';
import { ACTIONS, DEFAULT_BINDINGS } from '../../renderer/platform/input/actions';
import { expect, test } from '../support/arcade';
import { paste } from '../support/friend-steps';

/** These lead out of a run or hold it, and `renderer/app/sweep.test.ts` has them. */
const KEYS = ACTIONS.filter((action) => !['quit', 'restart', 'pause'].includes(action)).map(
  (action) => DEFAULT_BINDINGS[action][0],
);
const MAZES = ['1 3×3', '1 4×4', '1 3×5', '1 100×3 in fog', '3 3×3 in fog', '3 4×4', '3 100×100', '3 33×33'];

/** The unit test tries them all. Here are enough to show every view and play every tune. */
function sample() {
  const kindOf = ({ game, rulesVersion, settings: { width, height, fog } }) =>
    width ? `${rulesVersion} ${width}×${height}${fog ? ' in fog' : ''}` : `${game} ${rulesVersion}`;
  const wanted = edgeSetups().filter(
    (setup) => setup.key !== '' && (!setup.settings.width || MAZES.includes(kindOf(setup))),
  );
  return [...new Map(wanted.map((setup) => [kindOf(setup), setup])).values()];
}

test('every mode draws and sounds at the edges of its settings', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  const setups = sample();
  expect(setups).toHaveLength(MAZES.length + 7);
  for (const [index, setup] of setups.entries()) {
    await paste(arcade, codeOf(setup));
    await arcade.stage().locator('canvas').first().waitFor();
    if (setup.game === 'blockout') await arcade.button('Start').click();
    const first = index % KEYS.length;
    for (const key of [...KEYS.slice(first), ...KEYS.slice(0, first)]) await page.keyboard.press(key, { delay: 30 });
    await expect(page.locator('[data-phase]').or(arcade.score())).toBeVisible();
    expect(arcade.log()).not.toContain('[ERROR]');
    await arcade.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap(({ submenu }) => submenu.items)
        .find(({ accelerator }) => accelerator === 'CmdOrCtrl+1')
        .click(),
    );
  }
});
