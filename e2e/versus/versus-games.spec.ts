import { expect, test } from '../support/arcade';
import { justShortOfChoice, suspendExpedition } from '../support/blockout-steps';

test('in Expedition one side chooses by mouse and plays on, while the other still chooses by keys', async ({
  arcade,
}) => {
  const page = await arcade.start('--player', 'Ada');
  await arcade.ask('matches.seat', { name: 'Bo' });
  const seats = [{ runId: crypto.randomUUID() }, { runId: crypto.randomUUID(), mouse: true }];
  await suspendExpedition(arcade, 'Ada', justShortOfChoice(1), Infinity, seats[0].runId);
  await suspendExpedition(arcade, 'Bo', justShortOfChoice(1), Infinity, seats[1].runId);
  await arcade.ask('matches.keep', { id: crypto.randomUUID(), terms: { seats } });
  await arcade.button('Continue Ada vs Bo').click();
  await arcade.button('Resume').click();

  const question = (side: number) => page.locator(`[data-side="${side}"]`).getByRole('region');
  const marked = (side: number) => question(side).locator('[aria-current=true]');
  const hud = (side: number, id: string) => page.locator(`[data-side="${side}"] [data-hud="${id}"]`);
  for (const side of [0, 1]) await expect(question(side)).toHaveAttribute('data-ready', 'true');
  const offer = await question(0)
    .locator('[data-answer]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.answer));
  await expect(page.locator('[data-side] :focus')).toHaveCount(0);

  await expect.poll(() => page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  await page.mouse.move(1000, 400, { steps: 10 });
  await expect(marked(1)).toHaveAttribute('data-answer', 'skip');
  await expect(marked(0)).toHaveAttribute('data-answer', offer[1]);
  const score = await hud(1, 'score').innerText();
  await page.mouse.down();
  await page.mouse.up();
  await expect(hud(1, 'score')).not.toHaveText(score, { timeout: 15_000 });
  await expect(hud(1, 'wall')).toHaveText(/^2\//);
  await expect(hud(0, 'wall')).toHaveText(/^1\//);
  await arcade.phase('playing');

  await page.keyboard.press('KeyA');
  await page.keyboard.press('KeyW');
  await expect(hud(0, 'wall')).toHaveText(/^2\//);
  const taken = async () => (await arcade.ask('blockout.collection')).value.filter((find) => find.startsWith('taken'));
  await expect.poll(taken).toEqual([`taken ${offer[0]}`]);
});
