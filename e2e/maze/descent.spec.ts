import { codeOf } from '../../games/core/challenges/challenges';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import { QUESTION_TICKS } from '../../games/maze/descent/rules/constants';
import { priceOf } from '../../games/maze/descent/rules/relics';
import { formatNumber } from '../../games/text/format';
import { type Arcade, expect, test } from '../support/arcade';
import { suspendDescent, suspendDyingDescent, wayDownOf } from '../support/descent-steps';

const KEY = 'well57';
/** The strong pilot wins on it. */
const WINNING_KEY = 'c';

async function openDescent(arcade: Arcade) {
  await arcade.button(/^Maze/).click();
  await arcade.button(/^Descent/).click();
}

/** The lantern burns only once the player is off the stairs. */
async function onFloor(arcade: Arcade, depth: number) {
  await expect(arcade.hud('floor')).toHaveText(String(depth), { timeout: 60_000 });
  await expect(arcade.hud('light')).not.toHaveText(await arcade.hud('light').innerText());
}

test('a player descends a floor from a code, leaves, and continues', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  await openDescent(arcade);
  await expect(arcade.button('Light the lantern')).toBeFocused();
  await arcade.button('Key or code').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Type a key of 1 to 32 characters');
  await page.getByRole('textbox').fill(codeOf(descentSetup(KEY, true)));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Follow the blue glow' })).toBeVisible();
  await onFloor(arcade, 1);
  await arcade.walk(wayDownOf(KEY, 1));
  await expect(arcade.hud('floor')).toHaveText('2', { timeout: 60_000 });
  await expect(arcade.hud('score')).toHaveText('50');

  await arcade.button('Back').click();
  await expect(arcade.button(/^Continue/)).toBeFocused();
  await page.keyboard.press('Enter');
  await arcade.phase('paused');
  await expect(arcade.hud('floor')).toHaveText('2');
  await expect(arcade.hud('score')).toHaveText('50');
});

test('a relic is bought at a camp, and the next region teaches its rule', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  const { state } = await suspendDescent(arcade, 'Ada', ({ phase }) => phase === 'camp', { strength: 'strong' });
  await arcade.button('Continue Descent (Maze)').click();
  await arcade.button('Resume').click();
  const cards = page.getByRole('region', { name: 'The pedlar’s fire' }).getByRole('button');
  await expect(cards.first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(cards.nth(1)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(arcade.hud('score')).toHaveText(formatNumber(state.score - priceOf(state, state.offer[1])));
  await expect(page.getByRole('status').filter({ hasText: 'makes a crystal flare' })).toBeVisible();
});

test('going home with the prize opens the next rank', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  const isAsked = ({ phase, phaseTicks }) => phase === 'dawn' && phaseTicks >= QUESTION_TICKS.dawn;
  await suspendDescent(arcade, 'Ada', isAsked, { key: WINNING_KEY, strength: 'strong' });
  await openDescent(arcade);
  await expect(page.getByRole('radio', { name: 'Rank 2, locked' })).toBeDisabled();
  await arcade.button(/^Continue/).click();
  await arcade.button('Resume').click();
  await arcade.button(/^Go home/).click();
  await expect(await arcade.result()).toContainText('You brought the Sunstone out');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('radio', { name: '2', exact: true })).toBeChecked();
  await arcade.button('Light the lantern').click();
  await expect(page.getByRole('heading', { name: 'Descent, rank 2' })).toBeVisible();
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
