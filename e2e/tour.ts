import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { recordDemo } from '../electron/cli/demo';
import { blockoutSetup } from '../games/blockout/rules/v1/rules';
import { blockoutDemo } from '../games/blockout/tools/autopilot';
import { mazeDemo } from '../games/maze/tools/walk';
import { mapSetup } from '../games/so_long/definition';
import { soLongDemo } from '../games/so_long/tools/demo';
import { routeWalker } from '../games/so_long/tools/route';
import { gameText, t } from '../games/text/translate';
import { type Arcade, expect } from './arcade';
import { justShortOfEnding, suspendExpedition } from './blockout-steps';
import { cli, jsonLines } from './cli';
import { contests } from './tour/contests';
import { descent } from './tour/descent';
import { type Guide, guide, LONG_NAME, type Look, starting } from './tour/guide';
import { friends } from './tour/friends';
import { lab } from './tour/lab';
import { versus } from './tour/versus';
import { xpm } from './xpm';

async function firstVisit({ page, click, see, back }: Guide) {
  await see('launcher-new', '.game-daily');
  await click(t('scores.title'));
  await see('scores-empty', '.empty-state');
  await back('.launcher');
  await click(t('players.choose'));
  await page.getByRole('textbox').fill('a b');
  await see('player-new', '.field-error');
  await page.getByRole('textbox').fill(LONG_NAME);
  await page.keyboard.press('Enter');
}

async function soLong({ arcade, page, click, see, back, dialog, home, openGame }: Guide) {
  await openGame('so_long');
  await see('so-long-maps', '.map-card');
  await dialog('so-long-random', t('so_long.random.title'));
  const { route } = jsonLines(cli('solve', '--json', 'maps/campaign/clearing.ber').stdout)[0];
  await page.locator('.map-play').first().click();
  await arcade.phase('waiting');
  await arcade.walk('RL' + route);
  await arcade.result();
  await see('so-long-result', '.lost-note');
  await page.keyboard.press('KeyR');
  await arcade.phase('waiting');
  await page.keyboard.press('KeyH');
  await see('so-long-play', '.badge.assisted');
  await page.keyboard.press('Space');
  await see('pause', '.pause-panel');
  await back('.map-card');

  await click(t('so_long.library.verdicts'));
  await see('verdicts-empty', '.empty-state');
  await back('.map-card');
  const project = LONG_NAME.repeat(2);
  mkdirSync(join(arcade.folder, project, 'maps'), { recursive: true });
  arcade.file(`${project}/maps/bad.ber`, '111111\n1PP0?0\n11111\n');
  arcade.file(`${project}/maps/guarded.ber`, '1111111\n1PC0NE1\n100M001\n1111111\n');
  arcade.file(`${project}/trapped.ber`, 'legend: T=trap\n111111\n1PCTE1\n111111\n');
  arcade.file(`${project}/player_${LONG_NAME}.xpm`, xpm('#FF00FF'));
  arcade.file(`${project}/wall.xpm`, 'no picture');
  await arcade.answerOpenDialog(
    join(arcade.folder, project),
    arcade.file('good.ber', '111111\r\n1PCME1\r\n111111\r\n'),
  );
  await click(t('so_long.library.importFolder'));
  await see('verdicts', '.verdict-table');
  await dialog('verdicts-faults', starting(t('so_long.library.fault')));
  await back('.map-folder');
  await see('so-long-folder', '.map-warning');
  await dialog('legend', t('so_long.library.legend.open', { name: project }));
  await click(t('so_long.skins.of', { name: project }));
  await see('skin', '.skin-refusals');
  await back('.map-folder');
  await click(t('so_long.library.removeFolder', { name: project }));
  await see('folder-remove', '[role=dialog]');
  await click(t('so_long.menu.removeConfirm'));
  await expect(page.locator('.map-folder')).toHaveCount(0);
  await dialog('map-remove', t('so_long.menu.remove', { name: 'good.ber' }));
  await click(t('so_long.menu.editor'));
  await see('editor', `button:has-text("${t('so_long.editor.test')}")`);
  await dialog('editor-paste', t('so_long.editor.paste.title'));
  await home();
}

async function blockout({ arcade, page, see, dialog, home, openGame }: Guide) {
  await openGame('blockout');
  await see('blockout-start', '.blockout-sign');
  await dialog('blockout-key', t('blockout.key.choose'));
  await page.locator('.scene-stage').click({ button: 'right', position: { x: 400, y: 60 }, force: true });
  await see('blockout-variables', '[data-variable]');
  // Running from every serve is the quickest way to lose.
  await expect(async () => {
    if (await page.locator('[data-phase=paused]').count()) {
      await page.locator('.blockout-sign button').click();
      await page.keyboard.up('KeyA');
      await page.keyboard.down('KeyA');
    }
    expect(await page.locator('.result').count()).toBe(1);
  }).toPass({ intervals: [100], timeout: 90_000 });
  await page.keyboard.up('KeyA');
  await arcade.result();
  await see('blockout-result', '.line-chart');
  await home();
}

async function expedition({ arcade, page, click, see, back, home, openGame }: Guide) {
  const ready = '.question[data-ready=true]';
  await openGame('blockout');
  await page.locator('[data-mode=expedition]').click();
  await see('expedition-start', '[data-mode=expedition][aria-pressed=true]');
  await home();
  await suspendExpedition(arcade, LONG_NAME, justShortOfEnding);
  await see('launcher-expedition', '.game-continue small');
  await page.locator('.game-continue .primary:has(small)').click();
  await see('expedition-pause', '.build');
  await click(t('play.resume'));
  await see('expedition-ending', ready);
  await page.keyboard.press('Digit2');
  await see('expedition-choice', `${ready} .owned`);
  await page.keyboard.press('Digit1');
  await arcade.phase('playing');
  // A restart ends this run. The result is seen from another, which goes home.
  await page.keyboard.press('KeyR');
  await page.locator('[data-mode=classic]').waitFor();
  await home();
  await suspendExpedition(arcade, LONG_NAME, ({ phase }) => phase === 'ending');
  await page.locator('.game-continue .primary:has(small)').click();
  await page.locator(`${ready} [data-answer=home]`).click();
  await arcade.result();
  await see('expedition-result', '.line-chart');
  await click(t('blockout.expedition.collection.title'));
  await see('expedition-collection', '.shelves');
  await back('.result');
  await click(t('replay.title'));
  await page.getByRole('slider').press('End');
  await page.getByRole('slider').press('PageDown');
  await see('expedition-replay', '.offer');
  await home();
  await click(t('help.title'));
  await arcade.choose(gameText('blockout', 'name'));
  await see('help-expedition', '.field-guide');
  await home();
  await openGame('blockout');
  await page.locator('[data-mode=classic]').click();
  await home();
}

async function maze({ arcade, page, click, see, back, dialog, home, openGame }: Guide) {
  const mode = (name: 'solo' | 'key' | 'race' | 'versus' | 'tournament') =>
    click(starting(t(`maze.modes.${name}.name`)));
  const size = async (width: number, height: number) => {
    await page.getByRole('textbox', { name: t('maze.form.width') }).fill(String(width));
    await page.getByRole('textbox', { name: t('maze.form.height') }).fill(String(height));
  };
  const toModes = async () => {
    await back('.choice.cards');
    await back(`button:has-text("${t('maze.lineUp.next')}")`);
    await back(`button:has-text("${t('maze.modes.solo.name')}")`);
  };
  await openGame('maze');
  await see('maze-modes', `button:has-text("${t('maze.modes.solo.name')}")`);

  await mode('solo');
  await see('maze-solo-size', '.choice.cards');
  await dialog('maze-export', t('maze.export.open'));
  await back(`button:has-text("${t('maze.modes.race.name')}")`);

  await mode('race');
  await see('maze-race-bots', '.choice');
  await click(t('maze.lineUp.next'));
  await see('maze-size', '.choice.cards');
  await click(t('maze.form.generate'));
  await see('maze-race', '.maze-lane-steps');
  await click(t('maze.race.skip'));
  await see('maze-race-result', '.maze-verdict');
  await toModes();

  await mode('tournament');
  await see('maze-tournament-bots', `button:has-text("${t('maze.lineUp.next')}")`);
  await click(t('maze.lineUp.next'));
  await click(t('maze.tournament.start'));
  await see('maze-tournament', '.maze-bar');
  await arcade.choose(t('maze.tournament.views.rounds'));
  await see('maze-tournament-rounds', '.maze-round-table');
  await toModes();

  await mode('versus');
  await see('maze-versus-bots', '.choice');
  await click(t('maze.lineUp.next'));
  await size(3, 5);
  await click(t('maze.form.generate'));
  await arcade.phase('playing');
  await see('maze-play', '.maze-key');
  await arcade.walk('DDD');
  await arcade.result();
  await see('maze-result', '.maze-result');
  await home();
}

/** What an arcade holds after months: many boards and waiting runs, under the longest names and keys there can be. */
async function fillWithLongNames(arcade: Arcade) {
  const store = (channel: string, player: string, { setup, inputs, title }) =>
    arcade.page.evaluate(
      ([name, entry, bytes]) =>
        window.arcade.ask(name, { ...entry, recording: { ...entry.recording, inputs: Uint8Array.from(bytes) } }),
      [channel, { player, title, recording: { id: crypto.randomUUID(), setup } }, [...inputs]],
    );
  const wide = (number: number) => `${number}`.padEnd(32, 'Щ');
  for (let number = 0; number < 12; number++) {
    await store('runs.suspend', LONG_NAME, recordDemo(blockoutDemo(wide(number)), 9));
  }
  await store(
    'runs.suspend',
    LONG_NAME,
    recordDemo({ ...blockoutDemo('a'), setup: blockoutSetup('bcdfgh', false) }, 9),
  );
  const title = 'Очень_длинное_имя_карты_'.repeat(4).slice(0, 76) + '.ber';
  const level = '1111111\n1PC00E1\n1111111';
  await arcade.ask('editor.save', { name: title, level });
  const onMap = (route: string) => recordDemo({ setup: mapSetup(level), title, bot: routeWalker(route) }, 9);
  await store('runs.suspend', LONG_NAME, onMap('R'));
  for (const player of [wide(0), wide(1), LONG_NAME]) {
    for (const demo of [soLongDemo, blockoutDemo, mazeDemo])
      await store('runs.save', LONG_NAME, recordDemo(demo(player), 60));
    await store('runs.save', player, onMap('RRRR'));
  }
}

async function pages({ arcade, page, click, see, back, dialog, home, openGame }: Guide) {
  await fillWithLongNames(arcade);
  await see('launcher', '.game-continue');
  await click(t('waiting.list', { game: 'Blockout', number: 13 }));
  await see('waiting-list', '.waiting-runs');
  await page.locator('.waiting-runs .icon-only').first().click();
  await see('waiting-discard', '.button.danger');
  await click(t('common.cancel'));
  await page.locator('.waiting-runs button').nth(2).click();
  await see('blockout-long-key', '.blockout-sign');
  await home();
  await dialog('waiting-choice', starting('Blockout'));
  await openGame('so_long');
  await see('so-long-long-names', '.map-waiting');
  await page.locator('.map-card:has(.map-waiting) .map-play').first().click();
  await see('waiting-map', '[role=dialog]');
  await click(t('launcher.continue'));
  await see('so-long-long-play', '.pause-panel');
  await home();
  await dialog('code', t('launcher.enterCode'));
  const replay = join(arcade.folder, 'friend.replay');
  cli('demo', 'blockout', '--key', 'friend', '--seconds', '60', '--out', replay);
  await arcade.answerOpenDialog(replay);
  await click(t('launcher.openReplay'));
  await see('replay-opened', '[role=dialog]');
  await click(t('replay.watch'));
  await see('replay', '.transport');
  await back('.launcher');

  for (const [name, landmark] of [
    ['scores', 'tbody tr'],
    ['profile', 'tbody tr'],
    ['settings', '.binding'],
    ['about', '.about-banner'],
  ] as const) {
    await click(t(`${name}.title`));
    await see(name, landmark);
    await back('.launcher');
  }
  await click(t('scores.title'));
  for (const game of ['blockout', 'maze']) {
    await arcade.choose(gameText(game, 'name'));
    await see(`scores-${game}`, `[data-game=${game}] tbody tr`);
  }
  await back('.launcher');
  await click(t('help.title'));
  for (const game of ['so_long', 'blockout', 'maze'] as const) {
    await arcade.choose(gameText(game, 'name'));
    await see(`help-${game}`, `[data-game=${game}] .help`);
  }
  await home();
  await page.locator('.player-button').click();
  await see('players', '.player-list');
  await dialog('player-delete', t('players.deleteLabel', { name: LONG_NAME }));
}

/** Visits every screen and dialog from a first start, in the catalogue's current language, and calls `look` on each. */
export async function tour(arcade: Arcade, look: Look) {
  const tools = guide(arcade, look);
  for (const leg of [firstVisit, soLong, blockout, expedition, contests, lab, descent, maze, friends, versus, pages])
    await leg(tools);
}
