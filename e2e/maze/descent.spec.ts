import { codeOf } from '../../games/core/challenges/challenges';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import { type Arcade, expect, test } from '../support/arcade';
import { suspendDyingDescent, wayDownOf } from '../support/descent-steps';

/** Its first three floors are short. */
const KEY = 'well57';

async function openDescent(arcade: Arcade) {
  await arcade.button(/^Maze/).click();
  await arcade.button(/^Descent/).click();
}

/** The lantern burns only once the player is off the stairs. */
async function onFloor(arcade: Arcade, depth: number) {
  await expect(arcade.hud('floor')).toHaveText(String(depth), { timeout: 60_000 });
  await expect(arcade.hud('light')).not.toHaveText(await arcade.hud('light').innerText());
}

test('a player descends three floors from a code, leaves, and continues', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  await openDescent(arcade);
  await expect(arcade.button('Light the lantern')).toBeFocused();
  await arcade.button('Key or code').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Type a key of 1 to 32 characters');
  await page.getByRole('textbox').fill(codeOf(descentSetup(KEY, true)));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Follow the blue glow' })).toBeVisible();
  for (const depth of [1, 2, 3]) {
    await onFloor(arcade, depth);
    await arcade.walk(wayDownOf(KEY, depth));
  }
  await expect(arcade.hud('floor')).toHaveText('4', { timeout: 60_000 });
  await expect(arcade.hud('score')).toHaveText('300');

  await arcade.button('Back').click();
  await expect(arcade.button(/^Continue/)).toBeFocused();
  await page.keyboard.press('Enter');
  await arcade.phase('paused');
  await expect(arcade.hud('floor')).toHaveText('4');
  await expect(arcade.hud('score')).toHaveText('300');
});

test('a run ends with its light, reaches its board, and is watched and raced', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  const { score } = (await suspendDyingDescent(arcade, 'Ada')).state;
  await arcade.button('Continue Descent (Maze)').click();
  await arcade.button('Resume').click();
  await expect(await arcade.result()).toContainText('The light went out on floor 2');
  expect(arcade.log()).toContain(`User Ada scored ${score} in Descent, on floor 2`);

  await arcade.button('Replay').click();
  await page.getByRole('slider').press('End');
  await expect(arcade.hud('score')).toHaveText(String(score));
  await page.getByRole('slider').press('Home');
  await expect(arcade.hud('floor')).toHaveText('1');
  await page.keyboard.press('Escape');
  await arcade.button('High scores').click();
  await expect(arcade.rows()).toContainText([String(score)]);
  await page.keyboard.press('Escape');
  await arcade.button('Play again').click();
  await expect(arcade.hud('rival')).toBeVisible();
});

test('Help lists the controls of the mode that it shows', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  await arcade.button('Help').click();
  await arcade.choose('Maze');
  await expect(page.getByRole('term').filter({ hasText: 'Show path' })).toBeVisible();
  await arcade.choose('Descent');
  await expect(page.getByRole('term').filter({ hasText: 'Hide the light' })).toBeVisible();
  await arcade.choose('So Long');
  await arcade.choose('Maze');
  await expect(page.getByRole('term').filter({ hasText: 'Show path' })).toBeVisible();
});
