import { expeditionSetup } from '../../games/blockout/expedition/rules/revisions';
import { codeOf } from '../../games/core/challenges/challenges';
import { LogSource } from '../../games/core/input-log';
import { type Arcade, expect, test } from '../support/arcade';
import { justShortOfChoice, suspendExpedition } from '../support/blockout-steps';
import { plugIn } from '../support/pad';

const CONTINUE = 'Continue Expedition (Blockout)';

async function offerOnShow({ page }: Arcade) {
  await expect(page.locator('.question')).toHaveAttribute('data-ready', 'true');
  return page.locator('[data-answer]').evaluateAll((cards) => cards.map((card) => card.dataset.answer));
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
  await expect(page.locator('.question-card .badge')).toHaveText(['New', 'New', 'New']);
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
  const name = await page.locator('.question-card b').nth(1).innerText();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Digit3');
  await expect(arcade.hud('wall')).toHaveText(/^2\//);
  await page.keyboard.press('KeyQ');
  await arcade.button(CONTINUE).click();
  await expect(page.locator('.build li')).toHaveText([name]);

  // Launching every serve from a corner is the quickest way to lose.
  await expect(async () => {
    await page.keyboard.press((await page.locator('.blockout-sign button').count()) ? 'Enter' : 'KeyW');
    if (await page.locator('[data-ready=true]').count()) await page.keyboard.press('Digit1');
    await page.keyboard.up('KeyA');
    await page.keyboard.down('KeyA');
    expect(await page.locator('[data-phase=over], .result').count()).toBe(1);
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
  await expect(page.locator('.offer li')).toHaveCount(3);
  await expect(page.locator('.offer [data-taken=true]')).toHaveText(name);
  await position.press('Home');
  await expect(page.locator('.offer')).toHaveCount(0);
});

test('a pad that is still being mashed takes no upgrade, and then chooses one', async ({ arcade }) => {
  const page = await arcade.start('--player', 'Ada');
  const pad = await plugIn(page);
  await suspendExpedition(arcade, 'Ada', justShortOfChoice(1));
  await arcade.button(CONTINUE).click();
  await expect(arcade.button('Resume')).toBeFocused();
  // From within the page, so that the test's own delays leave no gap in the mashing.
  await page.evaluate(async () => {
    for (let taps = 0; taps < 40; taps += document.querySelectorAll('.question').length) {
      for (const pressed of [true, false]) {
        window.pad.buttons[0].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }
  });
  await offerOnShow(arcade);
  await expect(arcade.hud('wall')).toHaveText(/^1\//);
  const name = await page.locator('.question-card b').last().innerText();
  await pad.tap('Start', 'R', 'R', 'A', 'A');
  await expect(arcade.hud('wall')).toHaveText(/^2\//);
  await pad.tap('Start');
  await expect(page.locator('.build li')).toHaveText([name]);
});

test('the start screen offers both modes and remembers the last, and a code opens its own', async ({ arcade }) => {
  const page = await arcade.start('--game', 'blockout', '--player', 'Ada');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await arcade.button('Choose a key').click();
  await page.getByRole('textbox').fill(codeOf(expeditionSetup('marble', true))!);
  await page.keyboard.press('Enter');
  await expect(page.locator('h1')).toHaveText('Expedition, key marble');
  await expect(page.getByRole('radio', { name: 'Follow' })).toBeChecked();
  await arcade.button(/^Classic/).click();
  await expect(page.locator('h1')).toHaveText('Key marble');
  await arcade.button(/^Expedition/).click();
  await arcade.button('Daily expedition').click();
  await expect(page.locator('h1')).toHaveText(/^Expedition, key daily-/);
  await page.keyboard.press('KeyQ');
  await arcade.button(/^Blockout/).click();
  await expect(page.locator('h1')).toHaveText('Expedition');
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
  await expect(page.locator('.question-card').first()).toBeFocused();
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
