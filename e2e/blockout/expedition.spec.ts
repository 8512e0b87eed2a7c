import { expeditionSetup } from '../../games/blockout/expedition/rules/setup';
import { codeOf } from '../../games/core/challenges/challenges';
import { LogSource } from '../../games/core/input-log';
import { type Arcade, expect, test } from '../support/arcade';
import { justShortOfChoice, suspendExpedition } from '../support/blockout-steps';
import { plugIn } from '../support/pad';

const CONTINUE = 'Continue Expedition (Blockout)';

const question = ({ page }: Arcade) => page.getByRole('region', { name: 'Choose an upgrade' });
const cards = (arcade: Arcade) => question(arcade).getByRole('button').filter({ hasText: 'Level' });
const listed = ({ page }: Arcade, name: string) => page.getByRole('list', { name }).getByRole('listitem');

/** The names of the upgrades, once the question takes answers. */
async function offerOnShow(arcade: Arcade) {
  await expect(question(arcade)).toHaveAttribute('data-ready', 'true');
  return cards(arcade).locator('b').allInnerTexts();
}

async function ticksStored({ page }: Arcade) {
  const bytes = await page.evaluate(async () => {
    const [{ id }] = (await window.arcade.ask('runs.waiting', { game: 'blockout' })).value;
    return [...(await window.arcade.ask('runs.suspended', { id })).value.recording.inputs];
  });
  return new LogSource(Uint8Array.from(bytes)).ticks;
}

test('an Expedition goes through a choice, is left and continued, ends, and is watched', async ({ arcade }) => {
  let page = await arcade.start('--player', 'Ada');
  await suspendExpedition(arcade, 'Ada', justShortOfChoice(1), 1);
  await arcade.button(CONTINUE).click();
  await arcade.button('Resume').click();
  const offer = await offerOnShow(arcade);
  await expect(cards(arcade).getByText('New', { exact: true })).toHaveCount(3);
  const ticks = await ticksStored(arcade);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyQ');
  await arcade.button(CONTINUE).click();
  expect(await offerOnShow(arcade)).toEqual(offer);

  await arcade.kill();
  page = await arcade.start();
  await arcade.button(CONTINUE).click();
  expect(await offerOnShow(arcade)).toEqual(offer);
  expect(await ticksStored(arcade)).toBe(ticks);
  const name = offer[1];
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Digit3');
  await expect(arcade.hud('wall')).toHaveText(/^2\//);
  await page.keyboard.press('KeyQ');
  await arcade.button(CONTINUE).click();
  await expect(listed(arcade, 'Upgrades')).toHaveText([name]);

  // Launching every serve from a corner is the quickest way to lose.
  await expect(async () => {
    await page.keyboard.press((await arcade.button(/^(Resume|Serve)$/).count()) ? 'Enter' : 'KeyW');
    if (await page.locator('[data-ready=true]').count()) await page.keyboard.press('Digit1');
    await page.keyboard.up('KeyA');
    await page.keyboard.down('KeyA');
    expect(await page.getByRole('heading', { name: 'Game Over' }).count()).toBeGreaterThan(0);
  }).toPass({ intervals: [100], timeout: 90_000 });
  await page.keyboard.up('KeyA');
  await expect(await arcade.result()).toContainText(name);
  await arcade.button('Collection').click();
  await expect(arcade.button(`${name}: Taken`)).toBeVisible();
  await page.keyboard.press('Escape');

  await arcade.button('Replay').click();
  await arcade.button('Pause').click();
  const position = page.getByRole('slider');
  await position.fill(String(Math.ceil(ticks / 120) + 1));
  await expect(listed(arcade, 'Latest offer')).toHaveCount(3);
  await expect(listed(arcade, 'Latest offer').filter({ has: page.getByLabel('Taken') })).toHaveText(name);
  await position.press('Home');
  await expect(listed(arcade, 'Latest offer')).toHaveCount(0);
});

test('a pad that is still being mashed takes no upgrade, and then chooses one', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  const pad = await plugIn(page);
  await suspendExpedition(arcade, 'Ada', justShortOfChoice(1));
  await arcade.button(CONTINUE).click();
  await expect(arcade.button('Resume')).toBeFocused();
  // From within the page, so that the test's own delays leave no gap in the mashing.
  await page.evaluate(async () => {
    for (let taps = 0; taps < 40; taps += Number(document.body.textContent.includes('Choose an upgrade'))) {
      for (const pressed of [true, false]) {
        window.pads[1].buttons[0].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }
  });
  const name = (await offerOnShow(arcade))[2];
  await expect(arcade.hud('wall')).toHaveText(/^1\//);
  await pad.tap('Start', 'R', 'R', 'A', 'A');
  await expect(arcade.hud('wall')).toHaveText(/^2\//);
  await pad.tap('Start');
  await expect(listed(arcade, 'Upgrades')).toHaveText([name]);
});

test('the start screen offers both modes and remembers the last, and a code opens its own', async ({ arcade }) => {
  const page = await arcade.start('--game', 'blockout', '--player', 'Ada');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await arcade.button('Choose a key').click();
  await page.getByRole('textbox').fill(codeOf(expeditionSetup('marble', true))!);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Expedition, key marble');
  await expect(page.getByRole('radio', { name: 'Follow' })).toBeChecked();
  await arcade.button(/^Classic/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Key marble');
  await arcade.button(/^Expedition/).click();
  await arcade.button('Daily expedition').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Expedition, key daily-/);
  await page.keyboard.press('KeyQ');
  await arcade.button(/^Blockout/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Expedition');
});

test('R asks before it ends an Expedition, and a switch of mode offers the run that waits', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  await suspendExpedition(arcade, 'Ada', ({ phase }) => phase === 'choosing');
  await arcade.button(CONTINUE).click();
  const offer = await offerOnShow(arcade);
  await page.keyboard.press('KeyR');
  await expect(arcade.button('Cancel')).toBeFocused();
  await page.keyboard.press('KeyR');
  await page.keyboard.press('Enter');
  await expect(cards(arcade).first()).toBeFocused();
  await page.keyboard.press('KeyQ');

  await arcade.button(/^Blockout/).click();
  await arcade.button(/^Expedition/).click();
  await arcade.button('Continue').click();
  expect(await offerOnShow(arcade)).toEqual(offer);
  await page.keyboard.press('KeyR');
  await arcade.button('Restart').click();
  await expect(arcade.button('Start')).toBeVisible();
  expect((await arcade.ask('runs.waiting', { game: 'blockout' })).value).toEqual([]);
});

test('a full build swaps an upgrade, and a win opens the next rank and a paddle', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  await suspendExpedition(arcade, 'Ada', ({ wanted }) => wanted !== null);
  await arcade.button(CONTINUE).click();
  const swap = page.getByRole('region', { name: /^What gives way to/ });
  await expect(swap).toHaveAttribute('data-ready', 'true');
  await arcade.button(/Back to the offer/).click();
  await expect(page.getByRole('region', { name: /^Choose a/ })).toHaveAttribute('data-ready', 'true');
  await arcade
    .button(/Takes another’s slot/)
    .first()
    .click();
  await expect(swap).toHaveAttribute('data-ready', 'true');
  await page.keyboard.press('Digit1');
  await expect(swap).toHaveCount(0);
  await page.keyboard.press('KeyR');
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await arcade.button('Rank 1 · Standard').click();
  await expect(arcade.button(/^2 /)).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyQ');

  await suspendExpedition(arcade, 'Ada', ({ phase }) => phase === 'ending');
  await arcade.button(CONTINUE).click();
  await page.locator('[data-ready=true] [data-answer=home]').click();
  await expect(await arcade.result()).toContainText('Next, rank 2: Balls fly faster. You have the paddle Barge.');
  await arcade.button(/^Play again/).click();
  await arcade.button('Rank 1 · Standard').click();
  await expect(arcade.button(/^3 /)).toBeDisabled();
  for (const name of [/^2 /, /^Barge/, 'Set out']) await arcade.button(name).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Expedition, rank 2/);
  await expect(arcade.button('Rank 2 · Barge')).toBeVisible();
});
