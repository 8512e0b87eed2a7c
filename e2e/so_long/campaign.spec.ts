import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { CAMPAIGN } from '../../games/so_long/shared/campaign';
import { t } from '../../games/text/translate';
import { type Arcade, expect, test } from '../support/arcade';
import { clickStop, HARD_MAPS, nameOf, OPENERS, ROAD, routeOf, setupOf, storeWins } from '../support/campaign-steps';
import { challengeFrom, paste } from '../support/friend-steps';
import { plugIn } from '../support/pad';

const [FIRST_HARD] = HARD_MAPS;
const heading = ({ page }: Arcade, name: string) => page.getByRole('heading', { name, exact: true });
/** Playwright's own checks back off, and would find a screen long after it has come. */
const waitForFrameWith = ({ page }: Arcade, selector: string) =>
  page.waitForFunction((it) => document.querySelector(it), selector);

async function startAtMenu(arcade: Arcade) {
  const page = await arcade.start('--game', 'so_long', '--player', 'ana');
  await expect(arcade.button(`Play ${nameOf(ROAD[0])}`)).toBeFocused();
  await page.evaluate(() => {
    const [frame, timeout] = [requestAnimationFrame, setTimeout];
    let [skipped, lastFrame] = [0, 0];
    window.isHurried = false;
    window.requestAnimationFrame = (draw) =>
      frame((now) => {
        if (window.isHurried && now !== lastFrame) skipped += 100;
        lastFrame = now;
        draw(now + skipped);
      });
    window.setTimeout = (act, ms = 0, ...rest) => timeout(act, window.isHurried && ms <= 1100 ? ms / 20 : ms, ...rest);
  });
  return page;
}

/**
 * Presses the first key as soon as the map is there, and it must count. Every key is pressed at the game's own pace. Only
 * then is the window's clock hurried, while the hero works off the presses and the result counts up.
 */
async function winFromFirstKey(arcade: Arcade, map, route = routeOf(map)) {
  const { page } = arcade;
  await waitForFrameWith(arcade, '[data-phase=waiting]');
  await arcade.walk(route[0]);
  await expect(arcade.hud('moves'), `the first key on ${map.id}`).toHaveText('1');
  await expect(heading(arcade, nameOf(map))).toBeVisible();
  await arcade.walk(route.slice(1));
  await page.evaluate(() => (window.isHurried = true));
  await waitForFrameWith(
    arcade,
    'body:not(:has([data-phase]), [data-counting], [data-ignoring-keys]) [data-autofocus]:focus',
  );
  await page.evaluate(() => (window.isHurried = false));
}

async function expectGold(arcade: Arcade, map) {
  await expect(arcade.score()).toHaveText(`${map.par} moves`);
  await expect(arcade.page.getByRole('main').getByText('Gold', { exact: true })).toBeVisible();
  await expect(heading(arcade, t(`so_long.road.cleared.${map.world}`))).toBeVisible();
}

async function goOnByNextMap(arcade: Arcade) {
  await arcade.button('Next map').waitFor();
  await arcade.page.keyboard.press('ArrowRight');
  await expect(arcade.button('Next map')).toBeFocused();
  await arcade.page.keyboard.press('Enter');
}

async function closeEnding(arcade: Arcade, title: string, summary: string) {
  await expect(heading(arcade, title)).toBeVisible();
  await expect(arcade.page.getByRole('main')).toContainText(summary);
  await arcade.page.keyboard.press('Enter');
  await arcade.result();
}

test('a new player wins every map by its route, from the first key to both endings @thorough', async ({ arcade }) => {
  test.setTimeout(1_200_000);
  const maps = [...ROAD, ...HARD_MAPS].map((map) => ({ map, route: routeOf(map) }));
  const page = await startAtMenu(arcade);
  await expect(arcade.button(`I Locked: ${nameOf(FIRST_HARD)}`)).toBeVisible();
  await page.keyboard.press('Enter');
  for (const { map, route } of maps) {
    await winFromFirstKey(arcade, map, route);
    if (map === ROAD.at(-1)) await closeEnding(arcade, 'So long, ana!', `Still to win: ${HARD_MAPS.length} hard map`);
    if (map === HARD_MAPS.at(-1)) await closeEnding(arcade, 'The crown is yours, ana!', 'Gold on every map');
    await expectGold(arcade, map);
    if (map !== HARD_MAPS.at(-1)) await goOnByNextMap(arcade);
  }
  await page.keyboard.press('Escape');
  await expect(page.getByText(`${CAMPAIGN.length} of ${CAMPAIGN.length} won`)).toBeVisible();
});

test('a medal opens a hard map for its player alone, and the first hint on it is free', async ({ arcade }) => {
  const page = await startAtMenu(arcade);
  const [first, second, ...others] = OPENERS;
  await storeWins(arcade, 'ana', others);
  await page.keyboard.press('Enter');
  await winFromFirstKey(arcade, first);
  await goOnByNextMap(arcade);
  await arcade.phase('waiting');
  await page.keyboard.press('Escape');

  await clickStop(arcade, FIRST_HARD);
  await page.keyboard.press('Enter');
  await clickStop(arcade, FIRST_HARD);
  await expect(arcade.button(`Locked: ${nameOf(FIRST_HARD)}`)).toBeFocused();
  await expect(
    page.getByText(`${OPENERS.length} medals from its world. You have ${OPENERS.length - 1}.`),
  ).toBeVisible();
  await expect(arcade.button(/^Edit a copy/)).toHaveCount(0);

  await clickStop(arcade, second);
  await page.keyboard.press('Enter');
  await winFromFirstKey(arcade, second);
  await arcade.button('New hard map').click();
  const hint = page.getByRole('region', { name: 'Hint' });
  await expect(hint).toContainText('costs no medal');
  await page.keyboard.press('KeyH');
  await expect(hint).toContainText(t(`so_long.campaign.insights.${FIRST_HARD.id}`));
  await winFromFirstKey(arcade, FIRST_HARD);
  await expectGold(arcade, FIRST_HARD);

  await arcade.button('Next player').click();
  await page.getByRole('textbox').fill('bo');
  await page.keyboard.press('Enter');
  await expect(heading(arcade, 'Locked')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('You have 0.');
});

test('a win with a hint is marked on the road, until the map is won without @thorough', async ({ arcade }) => {
  const page = await startAtMenu(arcade);
  const stop = page.getByRole('listitem').filter({ has: arcade.button(`1 ${nameOf(ROAD[0])}`) });
  await page.keyboard.press('Enter');
  await arcade.phase('waiting');
  await page.keyboard.press('KeyH');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
  await arcade.walk(routeOf(ROAD[0]));
  await arcade.result();
  await page.keyboard.press('Escape');
  await expect(stop).toContainText('Won with a hint');
  await storeWins(arcade, 'ana', [ROAD[0]]);
  await expect(stop.getByRole('img', { name: 'Gold' })).toBeVisible();
  await expect(stop).not.toContainText('Won with a hint');
});

test('the last map leads to the ending once, and the menu shows it again', async ({ arcade }) => {
  const last = ROAD.at(-1);
  const page = await startAtMenu(arcade);
  await expect(arcade.button('Ending')).toHaveCount(0);
  await arcade.choose(/^The Old Keep/);
  await clickStop(arcade, last);
  await page.keyboard.press('Enter');
  await winFromFirstKey(arcade, last);
  await page.keyboard.press('Escape');
  await closeEnding(arcade, 'So long, ana!', `${ROAD.length - 1} maps on the road, ${HARD_MAPS.length} hard map`);
  await expectGold(arcade, last);
  await page.keyboard.press('KeyR');
  await winFromFirstKey(arcade, last);
  await expectGold(arcade, last);

  await page.keyboard.press('Escape');
  const pad = await plugIn(page);
  await arcade.button('Ending').click();
  await expect(arcade.button('Skip')).toBeFocused();
  await pad.tap('A');
  await expect(heading(arcade, 'So long, ana!')).toBeVisible();
  await pad.tap('B');
  await expect(arcade.button('Ending')).toBeFocused();
});

test('under reduced motion the ending is its last picture at once @thorough', async ({ arcade }) => {
  const page = await startAtMenu(arcade);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await storeWins(arcade, 'ana', [ROAD.at(-1)]);
  await arcade.button('Ending').press('Enter');
  await heading(arcade, 'So long, ana!').or(arcade.button('Skip')).waitFor();
  expect(await arcade.button('Skip').count()).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a friend’s challenge leads into a locked map, which stays open once it is won @thorough', async ({ arcade }) => {
  const route = routeOf(FIRST_HARD);
  const demo = { setup: setupOf(FIRST_HARD), title: `campaign/${FIRST_HARD.id}.ber`, bot: routeWalker(route) };
  await arcade.start('--player', 'ana');
  const dialog = await paste(arcade, challengeFrom('bo', demo, true));
  await dialog.getByRole('button', { name: t('replay.race') }).click();
  await arcade.win(route);
  await arcade.restart('--game', 'so_long');
  await expect(arcade.button(`I ${nameOf(FIRST_HARD)}`)).toBeVisible();
});
