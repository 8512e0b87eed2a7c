import { join } from 'node:path';
import { dailyKey } from '../../games/core/challenges/challenges';
import { randomSetup } from '../../games/so_long/puzzle/rules/random/random-map';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { localDay } from '../../games/text/local-day';
import { type Arcade, expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { challengeFrom, paste, putOnClipboard } from '../support/friend-steps';
import { generate, openMode, routeOf, shownKey } from '../support/maze-steps';
import { t } from '../../games/text/translate';

async function copied(arcade: Arcade, button: string, start: RegExp) {
  await arcade.button(button).click();
  await expect.poll(() => arcade.clipboard()).toMatch(start);
  return arcade.clipboard();
}

/** As a mail program would pass it on. */
const quoted = (text: string) => `On Monday you wrote:\n${text.replace(/.{1,50}/g, '> $&\n')}\nSee you!`;

async function rivals(arcade: Arcade) {
  await arcade.page.keyboard.press('Escape');
  await arcade.button('My page').click();
  return arcade.page.getByRole('region', { name: t('friends.rivals') }).getByRole('listitem');
}

test('after a challenge and its reply, two data folders name the same winner', async ({ arcade }) => {
  await openMode(arcade, /^Solo/);
  await generate(arcade);
  const route = routeOf(await shownKey(arcade));
  await arcade.walk(route);
  const toBeat = await (await arcade.result()).getByTestId('score').innerText();
  const challenge = await copied(arcade, 'Copy challenge', /^test1 challenges you in Maze/);
  expect(challenge.length).toBeLessThanOrEqual(2000);

  await arcade.restart('--data-dir', join(arcade.folder, 'elsewhere'), '--player', 'bo');
  await expect(await paste(arcade, quoted(challenge))).toContainText(`Score to beat${toBeat}`);
  await arcade.button('Race').click();
  await expect(arcade.hud('rival')).toBeVisible();
  await arcade.phase('playing');
  // The friend waits until the time to beat has passed, so the winner does not depend on this machine's speed.
  await arcade.walk(route.slice(0, -1));
  await expect.poll(async () => (await arcade.hud('time').innerText()) > toBeat, { timeout: 30_000 }).toBe(true);
  await arcade.walk(route.slice(-1));
  const result = await arcade.result();
  await expect(result).toContainText('test1 beat you');
  const standings = [`1test1${toBeat}`, `2bo${await result.getByTestId('score').innerText()}`];
  await expect(result.getByRole('list', { name: 'On this level' }).getByRole('listitem')).toHaveText([
    `${standings[0]}guest`,
    standings[1],
  ]);
  const reply = await copied(arcade, 'Copy reply', /^bo answers test1/);
  await expect(await rivals(arcade)).toHaveText([/^test1.*Won 0, lost 1/]);

  await arcade.restart('--player', 'test1');
  const verdict = await paste(arcade, `${reply}\n${quoted(challenge)}`);
  await expect(verdict.getByRole('heading')).toHaveText('test1 beat bo');
  await expect(verdict.getByRole('list', { name: 'On this level' }).getByRole('listitem')).toHaveText([
    standings[0],
    `${standings[1]}guest`,
  ]);
  await expect(await rivals(arcade)).toHaveText([/^bo.*Won 1, lost 0/]);
});

test('a claim on the daily counts for nothing and can be deleted, and the day’s result gives nothing away @thorough', async ({
  arcade,
}) => {
  const setup = randomSetup(dailyKey(localDay(Date.now())), 'medium', true);
  const [{ route }] = jsonLines(cli('solve', '--json', arcade.file('daily.ber', setup.level)).stdout);
  const claim = challengeFrom('bo', { setup, title: '', bot: routeWalker(route) }, false);
  const page = await arcade.start('--player', 'ana');
  await paste(arcade, claim.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('The challenge is cut short');
  await arcade.button('Dismiss').click();

  await putOnClipboard(arcade, claim);
  await arcade.button('Enter a code').click();
  await arcade.button('Paste a friend’s challenge').click();
  await expect(page.getByRole('dialog', { name: 'A challenge from bo' })).toContainText('This is only a claim');
  await expect(arcade.button('Race')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(arcade.hud('claim')).toHaveText(`${route.length} moves`);
  await expect(await arcade.win(route)).toContainText('The score of bo is a claim');
  const lines = (await copied(arcade, 'Copy the day’s result', /^Trio Arcade · Daily challenge/)).split('\n');
  expect(lines.slice(1, 4)).toEqual([`🟩 So Long: ${route.length} moves`, '⬜ Blockout', '⬜ Maze']);
  expect(lines.at(-1)).toBe('🔥 1-day streak');

  await rivals(arcade);
  await expect(page.getByText(/^Play Versus, or copy a challenge/)).toBeVisible();
  await expect(page.locator('[aria-current=date]').getByRole('img')).toHaveAccessibleName('So Long');
  await arcade.button('Guests and claims').click();
  await arcade.button('Delete the claim by bo').click();
  await arcade.button('Delete').click();
  await expect(page.getByRole('dialog')).toContainText('No run or claim has come');
});
