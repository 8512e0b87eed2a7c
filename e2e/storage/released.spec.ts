import { copyFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Arcade, expect, test } from '../support/arcade';
import { ownMaps } from '../support/so-long-steps';
import { cli, jsonLines } from '../support/cli';
import { FIXTURES, RELEASED_REPLAYS } from '../support/released';

async function expectFirstRecords(arcade: Arcade) {
  const { page } = arcade;
  const ask = async (channel: string, request?: unknown) => (await arcade.ask(channel, request)).value;
  expect(await ask('app.boot')).toMatchObject({
    players: ['ana', 'Борис'],
    preferences: { mouseMode: 'follow', bindings: { undo: ['KeyU'] } },
  });
  expect(await ask('editor.draft')).toEqual({ name: 'half done', rows: ['11111', '1P001', '11111'] });
  expect(await ownMaps(arcade)).toContainEqual(
    expect.objectContaining({ name: 'fork.ber', par: { moves: 7, lowerBound: 7 }, runCount: 1 }),
  );
  expect(await ask('runs.history', { origin: 'imported', page: 0 })).toMatchObject({ rows: [{ player: 'Bot' }] });

  await arcade.button('Continue So Long').click();
  await expect(arcade.hud('moves')).toHaveText('2');
  await page.keyboard.press('KeyQ');
  await arcade.button('My page').click();
  await expect(page.getByRole('row').filter({ has: page.getByRole('cell') })).toHaveText([
    /0:07\.42/,
    /32,330 points/,
    /92 moves/,
  ]);
  await arcade.button('Watch').nth(1).click();
  await page.getByRole('slider').press('End');
  await expect(arcade.hud('score')).toHaveText('32,330');
}

async function expectBonusAndExpeditionRecords(arcade: Arcade) {
  const ask = async (channel: string, request?: unknown) => (await arcade.ask(channel, request)).value;
  expect((await ask('app.boot')).players).toEqual(['ana', 'bea', 'Борис']);
  const [folder] = await ask('maps.folders');
  expect(await ownMaps(arcade)).toContainEqual(
    expect.objectContaining({ name: 'guard.ber', folderId: folder.id, rows: expect.arrayContaining(['1PCX0E1']) }),
  );
  expect(await ask('skins.get', { owner: folder.id })).toMatchObject({ parts: { hero: 'player.xpm' } });
  expect((await ask('blockout.collection')).toSorted()).toEqual(['beaten mole', 'offered fuse']);
  const { rows } = await ask('runs.history', { origin: 'own', page: 0 });
  expect(rows.map(({ outcome }) => outcome.score)).toEqual([1_047_514, 39, 20, 69, 46]);

  await arcade.button('Continue Expedition (Blockout)').click();
  await expect(arcade.page.getByRole('button', { name: /Storm|Depth Charge|Auger/ })).toContainText([
    'Storm',
    'Depth Charge',
    'Auger',
  ]);
}

async function expectMazeAndRivalRecords(arcade: Arcade) {
  const ask = async (channel: string, request?: unknown) => (await arcade.ask(channel, request)).value;
  expect(await ask('app.boot')).toMatchObject({
    players: ['ana', 'bea', 'caio', 'dora', 'Борис'],
    looks: [{ name: 'caio', emblem: 'anchor', colour: 'pink' }],
  });
  expect(await ask('contests.list', { search: '', page: 0 })).toMatchObject({ mazes: [{ name: 'final.txt' }] });
  expect(await ask('matches.record', { names: ['caio', 'dora'] })).toEqual({ wins: [1, 0], draws: 0 });
  expect(await ask('friends.rivals')).toMatchObject([{ rival: 'dora', won: 1 }]);
  expect(await ask('friends.guests')).toMatchObject({ claims: [{ player: 'eva' }] });
  const { rows } = await ask('runs.history', { origin: 'own', page: 0 });
  expect(rows.map(({ outcome }) => outcome.score)).toEqual([13_590, 2024, 715, 100]);

  await arcade.button(/^Continue Descent/).click();
  await expect(arcade.hud('floor')).toHaveText('3');
}

async function expectRoundAndProjectRecords(arcade: Arcade) {
  const ask = async (channel: string, request?: unknown) => (await arcade.ask(channel, request)).value;
  expect(await ask('app.boot')).toMatchObject({
    players: ['ana', 'bea', 'caio', 'dora', 'flora', 'Борис'],
    preferences: { soLongEnding: 'road' },
    settings: { textSize: 1.25, keySets: [{ run: 'KeyC' }, {}, {}] },
  });
  expect((await ask('cup.get')).seats).toEqual([
    { name: 'flora', wins: 2 },
    { name: 'caio', wins: 1 },
    { bot: 'weak', wins: 0 },
  ]);
  expect(await ask('matches.waiting')).toMatchObject([{ setup: { game: 'maze', rulesVersion: 4 } }]);
  // gil has been deleted.
  expect(await ask('friends.rivals')).toMatchObject([
    { rival: 'caio', won: 2, lost: 1 },
    { rival: 'gil', won: 1, lost: 0 },
  ]);
  const bats = (await ownMaps(arcade)).find(({ name }) => name === 'bats.ber');
  expect(bats).toMatchObject({ rows: expect.arrayContaining(['1000X001']), par: { moves: 5, lowerBound: 5 } });
  expect((await ask('skins.worn', { owner: bats.folderId })).parts).toMatchObject({
    'hero/left/0': 'textures/player_left.xpm',
    'gem/any/1': 'textures/coin_1.xpm',
  });
  expect(await ask('maps.campaign')).toContainEqual(
    expect.objectContaining({ title: 'campaign/two-trips.ber', medal: 'gold' }),
  );
  expect(await ask('runs.waiting', { game: 'blockout' })).toMatchObject([{ board: { rulesVersion: 4 } }]);
  const { rows } = await ask('runs.history', { origin: 'own', page: 0 });
  expect(rows.map(({ outcome }) => outcome.score)).toEqual([605, 2270, 98_114, 26, 32]);

  await arcade.button(/^Continue Descent/).click();
  await expect(arcade.hud('floor')).toContainText('2');
}

// Unit tests open every release's files too, so the app's quick tests leave one out.
const RELEASES = [
  { version: '1.0.0', player: 'ana', expectRecords: expectFirstRecords },
  { version: '1.1.0', player: 'bea', expectRecords: expectBonusAndExpeditionRecords, tag: ' @thorough' },
  { version: '1.2.0', player: 'caio', expectRecords: expectMazeAndRivalRecords },
  { version: '1.3.0', player: 'flora', expectRecords: expectRoundAndProjectRecords },
];

test('released replays verify with their scores', () => {
  const verdicts = jsonLines(cli('verify', '--json', ...RELEASED_REPLAYS.map(({ path }) => path)).stdout);
  expect(verdicts).toMatchObject(RELEASED_REPLAYS.map(({ score }) => ({ valid: true, score })));
});

for (const { version, player, expectRecords, tag = '' } of RELEASES) {
  test(`a database of ${version} opens whole${tag}`, async ({ arcade }) => {
    mkdirSync(arcade.dataFolder);
    copyFileSync(join(FIXTURES, version, 'arcade.db'), join(arcade.dataFolder, 'arcade.db'));
    await arcade.start();
    expect((await arcade.ask('app.boot')).value.settings).toMatchObject({ effectsVolume: 0.4, muted: true });
    await expectRecords(arcade);
  });

  test(`an archive of ${version} opens whole${tag}`, async ({ arcade }) => {
    await arcade.start(resolve(FIXTURES, version, 'all.arcade'), '--player', player);
    await expect.poll(async () => (await arcade.ask('app.boot')).value.players).toContain('Борис');
    await expectRecords(arcade);
  });
}
