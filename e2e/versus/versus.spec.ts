import { join } from 'node:path';
import { Arcade, expect, test } from '../support/arcade';
import { cli } from '../support/cli';
import { CONTEST } from '../support/maze-steps';
import { plugIn } from '../support/pad';
import { concede, matchResult, sideHud, walkBoth } from '../support/versus-steps';

const MAP = '1111111\n1P0C0E1\n1000001\n1111111\n';
const PAIR = ['--player', 'ana', '--versus', 'bea'];

test('a So Long match is paused, left, continued, won, watched, and carried in an archive', async ({ arcade }) => {
  let page = await arcade.start(arcade.file('duel.ber', MAP), ...PAIR);
  await arcade.phase('playing');
  await walkBoth(arcade, 'RR', 'DU');
  await page.keyboard.press('KeyH');
  await expect(sideHud(arcade, 0, 'moves')).toHaveText('2');
  await expect(sideHud(arcade, 1, 'moves')).toHaveText('2');
  await walkBoth(arcade, 'RR', '');
  await expect(page.locator('[data-side="0"]').getByRole('status').last()).toContainText('4 moves');
  await expect(arcade.button('bea: concede')).toBeVisible();

  page = await arcade.restart('--player', 'bea');
  await arcade.button('Continue ana vs bea').click();
  await expect(arcade.button(/^Continue (So Long|Blockout|Maze)/)).toHaveCount(0);
  await arcade.button('Resume').click();
  await arcade.phase('playing');
  await walkBoth(arcade, 'LL', 'RRRR');
  await expect(await matchResult(arcade)).toContainText(/ana wins.*By 2 moves.*1 – 0/);
  await expect(arcade.button('Rematch')).toBeFocused();
  expect(arcade.log().match(/ana.*\b4\b|bea.*\b6\b/g)).toHaveLength(2);

  await arcade.button('Watch side by side').click();
  await expect(sideHud(arcade, 1, 'moves')).toHaveText('6');
  await expect(sideHud(arcade, 0, 'moves')).toHaveText('4');
  await page.keyboard.press('Escape');
  await matchResult(arcade);
  await arcade.button('Rematch').press('Enter');
  await expect(await concede(arcade, 0)).toContainText(/bea wins.*ana conceded.*New troph.*1 – 1/);
  await page.keyboard.press('Escape');
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*4 moves/, /bea.*6 moves/]);

  const archive = join(arcade.folder, 'all.arcade');
  await arcade.answerSaveDialog(archive);
  await arcade.ask('data.export');
  const other = new Arcade();
  await other.start(archive);
  const record = async () => (await other.ask('matches.record', { names: ['ana', 'bea'] })).value;
  await expect.poll(record).toEqual({ wins: [1, 1], draws: 0 });
  await other.stop();
});

test('a side that finished first and was then passed is told the rank that it has now', async ({ arcade }) => {
  await arcade.start(arcade.file('duel.ber', MAP), ...PAIR);
  await arcade.phase('playing');
  await walkBoth(arcade, 'DURRRR', '');
  await expect.poll(() => arcade.log()).toMatch(/ana.*\b6\b/);
  await walkBoth(arcade, '', 'RRRR');
  await expect(await matchResult(arcade)).toContainText(/bea wins.*ana.*rank 2.*bea.*rank 1/);
});

test('a Maze match goes to whoever is out first', async ({ arcade }) => {
  await arcade.start(arcade.file('final.txt', CONTEST), ...PAIR);
  await arcade.phase('playing');
  await walkBoth(arcade, 'UU', 'RRRR');
  await expect(arcade.page.locator('[data-side="1"]').getByRole('status').last()).toBeVisible();
  await expect(arcade.hud('lead')).toContainText('bea leads');
  await walkBoth(arcade, 'RR', '');
  await expect(await matchResult(arcade)).toContainText(/bea wins.*By 0:0\d\.\d\d/);
});

test('in Blockout each player’s keys move their own paddle, and a pad pulled out stops both', async ({ arcade }) => {
  const page = await arcade.start('--game', 'blockout', ...PAIR);
  await arcade.phase('countdown');
  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await arcade.phase('playing');
  const pad = await plugIn(page);
  await pad.unplug();
  await arcade.phase('paused');
  await page.keyboard.press('Space');
  await concede(arcade, 1);
  const [{ id }] = (await arcade.ask('matches.latest')).value;
  const { inputs } = (await arcade.ask('matches.find', { id })).value;
  // A log begins with its first input, so the keys held through the countdown show there.
  expect(inputs[0][0]).not.toBe(inputs[1][0]);
  expect([inputs[0][0], inputs[1][0]]).not.toContain(0);
});

test('a pad joins and starts a match against a bot, which plays its run out @thorough', async ({ arcade }) => {
  const page = await arcade.start(arcade.file('duel.ber', MAP), '--player', 'ana');
  await arcade.win('RRRR');
  await arcade.button('Versus').click();
  await arcade.button('Add a bot').click();
  await arcade.button('Fair bot').click();
  await arcade.button('Easy bot').click();
  const pad = await plugIn(page);
  await pad.tap('Start');
  await expect(page.getByRole('region', { name: 'Seat 1' })).toContainText('Pad 1');
  await pad.tap('Start');
  await arcade.phase('playing');
  await pad.tap('D', 'U', 'R', 'R', 'R', 'R');
  await expect((await matchResult(arcade)).getByRole('region')).toHaveText([/ana6 moves/, /Easy bot\d+ moves/]);
  expect((await arcade.ask('matches.latest')).value[0].verdict).not.toBeNull();
  expect((await arcade.ask('app.boot')).value.players).toEqual(['ana']);
});

test('--versus refuses one player on both sides', () => {
  const { status, stderr } = cli('--player', 'ana', '--versus', 'ANA');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a match takes two players')]);
});
