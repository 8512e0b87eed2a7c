import { codeOf, dailyChallenge } from '../../games/core/challenges/challenges';
import { type Arcade, expect, test } from '../support/arcade';

const DAY = '2027-03-01';
const pasted = (game: string) => `Try "${codeOf(dailyChallenge(game, DAY).setup)}" tonight!`;

async function submit({ page }: Arcade, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('every dialog that takes a key or a code finds a code in pasted text, and names another game’s', async ({
  arcade,
}) => {
  const page = await arcade.start('--player', 'ana');
  const leaveDaily = async (game: string) => {
    await expect(page.locator(`[data-phase][data-game=${game}]`).getByRole('heading', { level: 1 })).toContainText(
      new RegExp(`daily|${DAY}`, 'i'),
    );
    await page.keyboard.press('KeyQ');
  };
  await arcade.button('Enter a code').click();
  await submit(arcade, pasted('maze'));
  await leaveDaily('maze');

  for (const [card, opener, game] of [
    [/^Blockout/, 'Choose a key', 'blockout'],
    [/^So Long/, /^Random map/, 'so_long'],
  ] as const) {
    await arcade.button(card).click();
    await arcade.button(opener).click();
    await submit(arcade, pasted('maze'));
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('That code is for Maze');
    await submit(arcade, pasted(game));
    await leaveDaily(game);
  }
});

test('the focus is handed on when its button is disabled or removed, and when its dialog closes @thorough', async ({
  arcade,
}) => {
  await arcade.start(arcade.file('short.ber', '11111\n1PCE1\n11111'), '--player', 'ana');
  await arcade.win('RR');
  await arcade.button('Replay').click();
  await arcade.button('Play').click();
  await arcade.button('Pause').press('Space');
  await arcade.button('Take over').focus();
  // Plays on without moving the focus.
  await arcade.button('Play').dispatchEvent('click');
  await expect(arcade.button('Take over')).toBeDisabled();
  await expect(arcade.button('Play')).toBeFocused();

  await arcade.restart(arcade.file('bad.ber', '111'));
  await expect(arcade.page.getByRole('table')).toBeVisible();
  await arcade.page.keyboard.press('Escape');
  await expect(arcade.page.locator('#root :focus')).toHaveCount(1);

  await arcade.button('Settings').click();
  await arcade.button(/change W$/).click();
  await arcade.page.keyboard.press('KeyS');
  await arcade.button(/^Swap/).press('Enter');
  await expect(arcade.page.getByRole('list', { name: 'Controls' }).locator(':focus')).toHaveCount(1);
});
