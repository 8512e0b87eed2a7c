import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { recordDemo } from '../../electron/cli/demo';
import { encodeReplay } from '../../electron/formats/replay';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { LogSource } from '../../games/core/input-log';
import { Playthrough } from '../../games/core/playthrough';
import { definitionOf, rulesFor } from '../../games/core/registry';
import { type Arcade, expect, test } from '../support/arcade';
import { xpm } from '../support/xpm';

// Each scene is played on WebGL and paused. Its context is then lost for good, so the 2D canvas draws the very same
// moment, with its sparks in the air.

const ON_WEBGL = ['--player', 'ana', '--renderer', 'webgl', '--enable-unsafe-swiftshader'];
const BONUS_MAP = `legend: X=patrol-h, Y=patrol-v, Z=wanderer, T=trap
11111111111
1P000C000E1
10111011101
100X00T0Y01
1C000Z00001
11111111111
`;
const LONGEST_RUN_SECONDS = 400;
const BLOCK = 8;
/** Of 255. The renderers round a sprite's edge differently, which moves a block's mean colour by less than this. */
const MOST_DIFFERENCE = 24;

async function start(arcade: Arcade, ...args: string[]) {
  await arcade.start(...args, ...ON_WEBGL);
  await arcade.resize(1024, 640);
}

async function botRun(game: string, mode: string, seconds: number) {
  const chosen = definitionOf(game).modes.find(({ id }) => id === mode);
  return recordDemo(await chosen.demo('marble', {}), seconds);
}

/** Plays the last two seconds before `second`, so that what changed in them had to reach the GPU. */
async function watchUntil(arcade: Arcade, second: number) {
  const slider = arcade.page.getByRole('slider');
  await slider.fill(String(second - 2));
  // Done in the page, so that a slow test cannot miss the moment.
  await arcade.button(/^(Play|Pause)$/).evaluate(
    async (toggle: HTMLElement, [position, until]) => {
      if (toggle.ariaLabel === 'Play') toggle.click();
      do await new Promise(requestAnimationFrame);
      while (Number(position.value) < until);
      if (toggle.ariaLabel === 'Pause') toggle.click();
    },
    [await slider.elementHandle(), second],
  );
}

/** A second near the end of the run's first five in which `holds` is true. */
function firstSpell({ setup, inputs }, holds: (state) => boolean) {
  const playthrough = new Playthrough(rulesFor(setup), setup, new LogSource(inputs));
  for (let second = 1, held = 0; !playthrough.hasEnded && second <= LONGEST_RUN_SECONDS; second++) {
    playthrough.skipTo(second * TICKS_PER_SECOND);
    held = holds(playthrough.state) ? held + 1 : 0;
    if (held === 5) return second - 1;
  }
  throw new Error('The run has no such moment');
}

const botReplay = (game: string, mode: string, moment: number | ((state) => boolean)) => async (arcade: Arcade) => {
  const run = await botRun(game, mode, LONGEST_RUN_SECONDS);
  await start(arcade, arcade.file('bot.replay', encodeReplay(run)));
  await watchUntil(arcade, typeof moment === 'number' ? moment : firstSpell(run, moment));
};

async function stepAndPause(arcade: Arcade) {
  await arcade.phase('waiting');
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toHaveText('1');
  await arcade.page.keyboard.press('Space');
  await arcade.phase('paused');
}

const SCENES: Record<string, (arcade: Arcade) => Promise<void>> = {
  'So Long': botReplay('so_long', 'puzzle', 3),
  async 'So Long on a bonus map'(arcade) {
    await start(arcade, arcade.file('bonus.ber', BONUS_MAP));
    await stepAndPause(arcade);
  },
  async 'So Long with a skin'(arcade) {
    mkdirSync(join(arcade.folder, 'project'));
    arcade.file('project/room.ber', '1111111\n1P0C0E1\n1001001\n1111111\n');
    for (const [name, colour] of Object.entries({ player: '#FF00FF', wall: '#804020', collectible: '#00FFFF' }))
      arcade.file(`project/${name}.xpm`, xpm(colour));
    await start(arcade, join(arcade.folder, 'project'));
    await arcade.button('Play').click();
    await stepAndPause(arcade);
  },
  Rush: botReplay('so_long', 'rush', 20),
  Classic: botReplay('blockout', 'classic', 40),
  Expedition: botReplay('blockout', 'expedition', ({ boss, phase }) => boss && phase === 'playing'),
  Siege: botReplay('blockout', 'siege', 20),
  Maze: botReplay('maze', 'escape', 3),
  Tag: botReplay('maze', 'tag', 20),
  Descent: botReplay('maze', 'descent', ({ floor, phase }) => floor.depth > 1 && phase === 'exploring'),
  async 'a race of two bots'(arcade) {
    await start(arcade, '--game', 'maze');
    for (const name of [/^Workshop/, /^Bot vs Bot/, 'Choose the maze', 'Generate']) await arcade.button(name).click();
    await arcade.page
      .getByText(/^\d\d steps$/)
      .first()
      .waitFor();
    await arcade.button('Pause').click();
  },
  async 'a match of two sides'(arcade) {
    await start(arcade);
    const run = await botRun('blockout', 'classic', 60);
    await arcade.watchAsMatch(run);
    await watchUntil(arcade, 20);
  },
};

/** The field alone, once it stands still. */
async function picture(arcade: Arcade, renderer: string) {
  const canvas = arcade.stage().locator('canvas');
  await expect(canvas).toHaveAttribute('data-renderer', renderer);
  const take = () => canvas.screenshot();
  let shot = await take();
  await expect.poll(async () => shot.equals((shot = await take()))).toBe(true);
  writeFileSync(test.info().outputPath(`${renderer}.png`), shot);
  return PNG.sync.read(shot);
}

/** The most by which the mean of one colour channel differs in any block of pixels. */
function largestDifference(one: PNG, other: PNG) {
  const columns = Math.ceil(one.width / BLOCK);
  const sums = new Int32Array(4 * columns * Math.ceil(one.height / BLOCK));
  for (let at = 0; at < one.data.length; at++) {
    const [x, y] = [(at >> 2) % one.width, Math.floor((at >> 2) / one.width)];
    sums[4 * (Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)) + (at % 4)] += one.data[at] - other.data[at];
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / BLOCK ** 2;
}

for (const [name, playAndPause] of Object.entries(SCENES)) {
  test(`${name} looks the same on WebGL and on the 2D canvas @thorough`, async ({ arcade }) => {
    await playAndPause(arcade);
    await arcade.page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('* { visibility: hidden !important } [data-renderer] { visibility: visible !important }');
      document.adoptedStyleSheets = [sheet];
    });
    const webgl = await picture(arcade, 'webgl');
    await arcade
      .stage()
      .locator('canvas')
      .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    const canvas = await picture(arcade, 'canvas');
    expect(new Set(webgl.data).size).toBeGreaterThan(20);
    expect([canvas.width, canvas.height]).toEqual([webgl.width, webgl.height]);
    expect(largestDifference(webgl, canvas)).toBeLessThan(MOST_DIFFERENCE);
    expect(arcade.log()).not.toContain('[ERROR]');
  });
}
