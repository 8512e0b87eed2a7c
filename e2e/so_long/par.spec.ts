import { join } from 'node:path';
import { CAMPAIGN } from '../../games/so_long/shared/campaign';
import { randomBonusMap } from '../../games/so_long/puzzle/rules/random/random-bonus-map';
import { levelAsFile } from '../../games/so_long/ber/legend';
import { type Arcade, expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { mapCards, parPanel } from '../support/so-long-steps';

const FORK = '11111111\n1C0P0CE1\n10000001\n11111111\n';
const solution = (file: string) => jsonLines(cli('solve', '--json', file).stdout)[0];

async function startFork(arcade: Arcade) {
  const page = await arcade.start(arcade.file('fork.ber', FORK), '--player', 'ana');
  await expect(parPanel(arcade)).toHaveText('Par 7');
  return page;
}

test('a win shows its medal and where par was lost, and the best route can be watched', async ({ arcade }) => {
  await startFork(arcade);
  await arcade.walk('LLDURRRRR');
  const result = await arcade.result();
  await expect(result).toContainText('Silver');
  await expect(result).toContainText('Par was lost at move 3');
  await arcade.button('Watch the best').click();
  await expect(arcade.hud('moves')).toHaveText('7');
  expect(arcade.stdout).not.toContain('Total Moves: 7');

  await arcade.restart('--game', 'so_long');
  await arcade.button('Your maps').click();
  const card = mapCards(arcade, 'Play fork.ber');
  await expect(card).toContainText('Par 7');
  await expect(card.getByRole('img', { name: 'Silver' })).toBeVisible();
});

test('a hint marks the run as assisted, and it is not ranked @thorough', async ({ arcade }) => {
  const page = await startFork(arcade);
  await page.keyboard.press('KeyH');
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible();
  await arcade.walk('LLRRRRR');
  const result = await arcade.result();
  await expect(result).toContainText('not ranked');
  await expect(result).not.toContainText('Gold');
});

test('the campaign’s road has nothing locked, offers the next map, and counts progress', async ({ arcade }) => {
  const page = await arcade.start('--game', 'so_long', '--player', 'ana');
  await expect(arcade.button('Play The Clearing')).toBeFocused();
  for (let stop = 1; stop <= CAMPAIGN.findIndex(({ id }) => id === 'throne-room'); stop++)
    await page.keyboard.press('ArrowRight');
  await expect(arcade.button('Play The Throne Room')).toBeFocused();
  await arcade.choose(/^Whispering Wood/);
  await arcade.button('1 The Clearing').click();
  await arcade.phase('waiting');
  await expect(page.getByRole('main').getByRole('status')).toContainText('Walk');
  await arcade.walk(solution('maps/campaign/clearing.ber').route);
  await expect(await arcade.result()).toContainText('Gold');
  await arcade.button('Next map').click();
  await expect(parPanel(arcade)).toHaveText(`Par ${solution('maps/campaign/fork.ber').moves}`);
  await page.keyboard.press('Escape');
  await expect(page.getByText(`1 of ${CAMPAIGN.length} won`)).toBeVisible();
  await expect(arcade.button('Play The Fork')).toBeFocused();
});

test('a key gives the same random map in the window as in a demo @thorough', async ({ arcade }) => {
  const file = join(arcade.folder, 'demo.replay');
  const [demo] = jsonLines(cli('demo', 'so_long', '--key', 'oak', '--out', file, '--json').stdout);
  expect(jsonLines(cli('verify', '--json', file).stdout)).toMatchObject([{ ...demo, valid: true }]);

  const page = await arcade.start('--game', 'so_long', '--player', 'ana');
  await arcade.button('Random map').click();
  await page.getByRole('textbox').fill('oak');
  await page.keyboard.press('Enter');
  await expect(parPanel(arcade)).toHaveText(`Par ${demo.score}`);
});

test('a random map with special tiles is won at par, and the next is of its kind @thorough', async ({ arcade }) => {
  const { route } = solution(arcade.file('oak.ber', levelAsFile(randomBonusMap('oak', 'easy'))));
  const page = await arcade.start('--game', 'so_long', '--player', 'ana');
  await arcade.button('Random map').click();
  await page.getByRole('dialog').getByText('Special tiles').click();
  await page.getByRole('dialog').getByText('Easy').click();
  await page.getByRole('textbox').fill('oak');
  await page.keyboard.press('Enter');
  await expect(parPanel(arcade)).toHaveText(`Par ${route.length}`);
  await arcade.walk(route);
  await expect(await arcade.result()).toContainText('Gold');
  await arcade.button('Next map').click();
  await expect(page.getByText(/^Easy bonus map (?!oak$)/).first()).toBeVisible();
});

test('a huge map plays while par is sought, and the search can be cancelled @thorough', async ({ arcade }) => {
  const cell = (x: number, y: number) => {
    if (x % 999 === 0 || y % 999 === 0) return '1';
    if (y === 1 && x < 3) return x === 1 ? 'P' : '0';
    return x === 998 && y === 998 ? 'E' : (x * x * 7 + y * 131 + x * y) % 20 === 0 ? 'C' : '0';
  };
  const rows = Array.from({ length: 1000 }, (_, y) => Array.from({ length: 1000 }, (_, x) => cell(x, y)).join(''));
  await arcade.start(arcade.file('huge.ber', rows.join('\n')), '--player', 'ana');
  await arcade.button('Search longer').click();
  await expect(parPanel(arcade)).toContainText('Finding par');
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toHaveText('1');
  await arcade.button('Cancel').click();
  await expect(parPanel(arcade)).toHaveText(/^Best known [\d,]+, at least [\d,]+Search longer$/);
});
