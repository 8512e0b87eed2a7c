import { join } from 'node:path';
import { ACTION, seatInput } from '../../games/core/arena/round';
import { directionInput, DOWN, LEFT, RIGHT, UP } from '../../games/core/direction';
import { LogSource } from '../../games/core/input-log';
import { type Arcade, expect, test } from '../support/arcade';
import { cli } from '../support/cli';
import { plugIn } from '../support/pad';
import { playCupOut, skipToLastSecond, waitingRound } from '../support/round-steps';
import { matchResult } from '../support/versus-steps';

const seat = ({ page }: Arcade, number: number) => page.getByRole('region', { name: `Seat ${number}` });

/** The different inputs that each of the first seats has given in the waiting round, in order. */
async function inputsGiven(arcade: Arcade, seats: number) {
  if ((await arcade.ask('matches.waiting')).value.length === 0) return null;
  const log = new LogSource((await waitingRound(arcade)).inputs);
  const inputs = Array.from({ length: log.ticks }, (_, tick) => log.next(null, null, tick));
  return Array.from({ length: seats }, (_, index) =>
    [...new Set(inputs.map((all) => seatInput(all, index)))].filter(Boolean),
  );
}

test('a cup of two on the keyboard, one on a pad and a bot is left half-way, continued, watched and won', async ({
  arcade,
}) => {
  let page = await arcade.start('--player', 'ana');
  const pad = await plugIn(page);
  await arcade.button('Versus').click();
  await expect(seat(arcade, 1)).toContainText('ana');
  await page.keyboard.press('KeyU');
  await expect(seat(arcade, 2)).toContainText('Player2');
  await pad.tap('A');
  await expect(seat(arcade, 3)).toContainText(/Player3.*Pad 1/);
  await arcade.button('Add a bot').click();
  await expect(arcade.button('Start the cup')).toBeFocused();
  await pad.tap('Start');
  await arcade.phase('playing');
  for (const key of ['KeyD', 'KeyJ', 'KeyU', 'ArrowUp']) await page.keyboard.press(key);
  await pad.tap('D');
  const given = [[directionInput(RIGHT)], [directionInput(LEFT), ACTION], [directionInput(DOWN)]];
  await expect.poll(() => inputsGiven(arcade, 3), { timeout: 20_000 }).toEqual(given);
  await page.keyboard.press('Escape');
  await arcade.button('Leave').click();
  await expect(arcade.button('To the cup')).toBeVisible();

  page = await arcade.restart();
  await skipToLastSecond(arcade);
  const padAgain = await plugIn(page, { slot: 0 });
  await arcade.button('Continue ana vs Player2 vs Player3 vs Fair bot').click();
  await expect(arcade.button(/^Player2 I ?J ?K ?L$/)).toBeVisible();
  await arcade.button(/^Player3/).focus();
  await padAgain.tap('A');
  await expect(arcade.button('Player3 Pad 1')).toBeVisible();
  await arcade.button('Resume').click();
  await expect(arcade.button('Next round')).toBeFocused({ timeout: 60_000 });
  const cards = (await matchResult(arcade)).getByRole('region');
  const scores = (await cards.locator('strong').allInnerTexts()).map(Number);
  expect(scores).toHaveLength(4);
  await expect(cards.filter({ hasText: 'Wins: 1 of 3' })).toHaveText([new RegExp(`${Math.max(...scores)}Wins`)]);

  await arcade.button('Watch').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('region', { name: 'The score' }).locator('strong')).toHaveText(scores.map(String));
  await page.keyboard.press('Escape');
  await playCupOut(arcade);
  await arcade.button('To the cup').click();
  await expect(page.getByRole('heading', { name: / takes the cup!$/ })).toBeVisible();
  await arcade.skipResultAnimation();
  await arcade.button('New cup').click();
  await expect(seat(arcade, 4)).toContainText('Fair bot');

  const file = join(arcade.folder, 'round.replay');
  await arcade.answerSaveDialog(file);
  await arcade.button('Matches').click();
  await arcade.button('Export replay').last().click();
  await expect.poll(() => JSON.parse(cli('verify', '--json', file).stdout)).toMatchObject({ valid: true, scores });
});

test('pads keep their players when they wake in other slots, and do nothing while the window lacks the focus', async ({
  arcade,
}) => {
  const page = await arcade.start('--player', 'ana');
  const first = await plugIn(page, { slot: 0, model: 'first' });
  const second = await plugIn(page, { slot: 1, model: 'second' });
  await arcade.button('Versus').focus();
  await first.tap('A');
  await expect(seat(arcade, 1)).toContainText(/ana.*Pad 1/);
  await second.tap('A');
  await expect(seat(arcade, 2)).toContainText('Pad 2');
  await second.tap('Start');
  await arcade.phase('playing');
  await first.unplug();
  await second.unplug();
  await arcade.phase('paused');
  const secondAgain = await plugIn(page, { slot: 0, model: 'second' });
  const firstAgain = await plugIn(page, { slot: 3, model: 'first' });

  const tell = (event: string) =>
    arcade.app.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0].emit(name), event);
  await tell('blur');
  await arcade.ask('matches.waiting');
  await firstAgain.tap('Start', 'A');
  await arcade.phase('paused');
  await tell('focus');
  await arcade.ask('matches.waiting');
  await firstAgain.tap('Start');
  await arcade.phase('playing');
  await firstAgain.tap('U');
  await secondAgain.tap('L');
  await expect
    .poll(() => inputsGiven(arcade, 2), { timeout: 20_000 })
    .toEqual([[directionInput(UP)], [directionInput(LEFT)]]);
  expect(await arcade.app.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)))).toBe(
    true,
  );
});
