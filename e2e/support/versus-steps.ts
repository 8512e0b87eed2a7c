import { type Arcade, expect } from './arcade';

const KEYS = [
  { U: 'KeyW', D: 'KeyS', L: 'KeyA', R: 'KeyD' },
  { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' },
];

export const sideHud = ({ page }: Arcade, side: number, id: string) =>
  page.locator(`[data-side="${side}"] [data-hud="${id}"]`);

/** Walks both routes of `UDLR` together, with both players' keys down at the same time. */
export async function walkBoth({ page }: Arcade, ...routes: [string, string]) {
  for (let step = 0; step < Math.max(routes[0].length, routes[1].length); step++) {
    const codes = routes.flatMap((route, side) => KEYS[side][route[step]] ?? []);
    // One event loop's turn, so that a busy machine cannot hold a key for long enough to repeat.
    await Promise.all([
      ...codes.map((code) => page.keyboard.down(code)),
      ...codes.map((code) => page.keyboard.up(code)),
    ]);
  }
}

export async function matchResult(arcade: Arcade) {
  const result = arcade.page.getByRole('main');
  await arcade.page.locator('[data-phase]').waitFor({ state: 'detached' });
  await expect(result.locator('button:focus')).toBeVisible();
  await arcade.skipResultAnimation();
  return result;
}

/** From a match in play to its result. */
export async function concede(arcade: Arcade, side: number) {
  const { page } = arcade;
  await arcade.phase('playing');
  for (const each of [side, 1 - side]) {
    await page.keyboard.press('Escape');
    await page
      .getByRole('button')
      .and(page.locator(`[data-side="${each}"]`))
      .click();
  }
  return matchResult(arcade);
}
