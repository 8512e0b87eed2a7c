import { join } from 'node:path';
import { blockoutChannels } from '../../electron/games/blockout/channels';
import { mazeChannels } from '../../electron/games/maze/channels';
import { labChannels } from '../../electron/games/maze/lab/channels';
import { libraryChannels } from '../../electron/games/maze/library/channels';
import { soLongChannels } from '../../electron/games/so_long/shared/channels';
import { skinChannels } from '../../electron/games/so_long/shared/skin-channels';
import { shellChannels } from '../../electron/contract/contract';
import { matchChannels } from '../../electron/contract/match-channels';
import { expect, test } from '../support/arcade';

const MALFORMED = [null, 7, 'text', [], { unknown: 1 }, JSON.parse('{"__proto__": {"name": "ana"}}')];
const CHANNELS = Object.keys({
  'app.boot': true,
  ...shellChannels,
  ...matchChannels,
  ...soLongChannels,
  ...skinChannels,
  ...blockoutChannels,
  ...mazeChannels,
  ...libraryChannels,
  ...labChannels,
});

/** A field: a value that it takes, then values that it must refuse. None of this is read from the schemas. */
class Field {
  constructor(
    readonly good: unknown,
    readonly bad: unknown[],
  ) {}
}

const field = (good, ...bad) => new Field(good, [undefined, [[]], ...bad]);
const text = (good, most) => field(good, null, 7, 'x'.repeat(most + 1));
const whole = (least, most) => field(least, null, String(least), least - 1, least + 0.5, most + 1);
const choice = (good) => field(good, null, 7, 'none of them');
const flag = field(false, null, 0, 'false');
const uuid = field(crypto.randomUUID(), null, 7, 'not-an-id');
const share = field(0.5, null, '1', -0.1, 1.1);
const bytes = field(Uint8Array.of(0, 1), null, 'AAE=', [0, 1]);
const [name, title, mapId, game] = [text('ana', 1000), text('', 255), text('none', 64), choice('maze')];
const level = field('11111\n1PCE1\n11111', 7, '1'.repeat(1_001_001));
const settings = field({}, null, { width: null }, { width: [] });
const setup = {
  game: choice('so_long'),
  rulesVersion: field(1, null, '1', 0, 1.5),
  settings,
  level,
  key: text('', 64),
  keyChosen: flag,
};
const recording = { id: uuid, setup, inputs: bytes };
const entry = { player: name, recording, title };
const mazeSize = { width: whole(3, 100), height: whole(3, 100) };

/** Every channel that takes a request. The others must refuse any. */
const seats = { first: field('dfs', null, 'node bot.js', '../a'), second: field(null, 7, 'node bot.js') };
const figure = field(1, null, 0, '1', 1001);
const robot = { topSpeed: figure, acceleration: figure, cornerSpeed: figure, turnSeconds: figure };
const mazes = field({ kind: 'library', search: '' }, null, { kind: 'folder', path: '/' });

const REQUESTS = {
  'app.close': { agreed: flag },
  'app.copy': { text: text('a', 2 << 20) },
  'app.setFullScreen': { on: flag },
  'app.setSettings': {
    language: choice('en'),
    effectsVolume: share,
    musicVolume: share,
    muted: flag,
    ghosts: flag,
    motion: choice('full'),
    textSize: field(1, null, '1', 0.9, 2.1),
  },
  'app.reportFault': { message: text('a', 8000) },
  'players.pick': { name },
  'players.add': { name },
  'players.rename': { name, to: name },
  'players.countRuns': { name },
  'players.remove': { name: text('nobody', 1000) },
  'players.setLook': { name, emblem: text('owl', 32), colour: text('lime', 32) },
  'players.setPreferences': { bindings: field({}, null, { up: 'KeyW' }, { up: ['a', 'b', 'c'] }) },
  'runs.save': entry,
  'runs.suspend': { ...entry, opponent: new Field(undefined, [null, { kind: 'ghost' }, { kind: 'cat' }]) },
  'runs.export': { id: uuid },
  'runs.best': { setup },
  'scores.bestWin': { game, rulesVersion: new Field(1, [0, 1.5, '1']) },
  'runs.find': { id: uuid },
  'runs.waiting': { game },
  'runs.waitingOn': { setup },
  'runs.suspended': { id: uuid },
  'runs.discard': { id: uuid },
  'runs.abandon': { id: uuid },
  'runs.history': { origin: choice('own'), page: whole(0, 1e6) },
  'matches.keep': {
    id: uuid,
    terms: {
      seats: field([{ bot: 'weak' }, { runId: uuid.good }], null, [{ bot: 'weak' }], [{ bot: 'cat' }, { runId: 7 }]),
    },
  },
  'matches.end': { id: uuid },
  'matches.find': { id: uuid },
  'matches.discard': { id: uuid },
  'matches.record': { names: field(['ana', 'bea'], null, ['ana']) },
  'matches.seat': { name },
  'rounds.keep': recording,
  'rounds.end': recording,
  'rounds.find': { id: uuid },
  'rounds.export': { id: uuid },
  'cup.start': {
    seats: field([{ name: 'ana' }, { bot: 'weak' }], null, [{ name: 'ana' }], Array(5).fill({ bot: 'weak' })),
  },
  'scores.progress': { id: mapId },
  'scores.daily': { today: field('2027-03-01', null, '2027-02-30', '1 March') },
  'scores.allBoards': { game, guests: flag },
  'scores.boards': { game, guests: flag, offset: whole(0, 1e9), limit: whole(1, 500) },
  'scores.board': { id: mapId },
  'scores.findBoard': { id: mapId },
  'scores.guests': { id: mapId },
  'trophies.earnedBy': { id: uuid },
  'friends.write': { id: uuid, answers: field(null, 7, 'not-an-id'), line: text('a', 400) },
  'friends.read': { ticket: uuid, text: field('a', 7, 'x'.repeat((2 << 20) + 1)) },
  'friends.scores': { setup, ids: field([], null, ['not-an-id'], Array(3).fill(uuid.good)) },
  'friends.removeGuest': { name: text('nobody', 1000) },
  'friends.removeClaim': { id: uuid },
  'friends.calendar': { days: field(['2027-03-01'], null, ['2027-02-30'], Array(32).fill('2027-03-01')) },
  'jobs.cancel': { ticket: uuid },
  'maps.shelves': { search: text('a', 200) },
  'maps.page': {
    folderId: field(null, 7, 'x'.repeat(65)),
    search: text('a', 200),
    start: whole(0),
    count: whole(1, 100),
  },
  'maps.one': { id: mapId },
  'maps.reloadFolder': { id: mapId },
  'maps.removeFolder': { id: mapId },
  'maps.verdicts': { scope: text('all', 64), kind: choice('all'), fault: text('', 64), page: whole(0, 1e6) },
  'maps.forget': { id: mapId },
  'maps.project': { id: mapId },
  'maps.nearestLegend': { id: mapId, ticket: uuid },
  'maps.setLegend': { id: mapId, legend: field({ M: 'trap' }, null, { M: 'cat' }, { P: 'trap' }, { MM: 'trap' }) },
  'maps.reload': { id: mapId },
  'maps.rename': { id: mapId, name },
  'maps.remove': { id: mapId },
  'skins.get': { owner: mapId },
  'skins.worn': { owner: mapId },
  'skins.ofLevel': { level, title },
  'skins.addPictures': { owner: mapId },
  'skins.wear': { owner: mapId, part: choice('hero'), picture: field(null, 7, 'x'.repeat(4097)) },
  'skins.reset': { owner: mapId, guess: flag },
  'editor.keepDraft': { draft: { name, rows: field(['1'], null, '1', ['1'.repeat(2001)]) } },
  'editor.save': { name, level },
  'editor.export': { name, level },
  'par.known': { setup },
  'par.solve': { ticket: uuid, setup, budgetMs: whole(1, 600_000), keep: flag },
  'par.review': { ticket: uuid, recording, par: field(1, null, 0, 1.5) },
  'par.hint': { ticket: uuid, setup, after: text('', 1 << 20) },
  'par.botRoute': { setup, strength: choice('weak') },
  'so_long.moved': { moves: field(0, null, -1, 0.5), won: flag },
  'blockout.variables': { lines: field([], null, 'a', Array(501).fill(''), ['x'.repeat(2001)]) },
  'blockout.collect': {
    finds: field(['taken twins'], null, 'taken twins', ['taken mole'], Array(999).fill('met mole')),
    player: new Field('ana', [null, 7, 'x'.repeat(1001)]),
  },
  'maze.tournament': {
    ticket: uuid,
    setup,
    bots: field(['dfs', 'left-hand'], null, ['dfs'], ['dfs', 'cat']),
    rounds: whole(1, 1000),
  },
  'maze.exportRounds': {
    name: title,
    names: field(['a', 'b'], null, ['a'], ['a', 7]),
    rounds: field([{ key: 'a', shortest: 1, results: Array(2).fill({ steps: 1, arrived: true }) }], null, [], [{}]),
  },
  'contests.list': { search: title, page: whole(0, 1e6) },
  'contests.add': { name: field('a', null, '', 'x'.repeat(256)), level },
  'contests.remove': { id: mapId },
  'maze.export': { name: title, kind: choice('txt'), bytes },
  'maze.generated': mazeSize,
  'lab.pickFolder': { id: field(null, 7, 'not-an-id') },
  'lab.save': {
    id: field(null, 7, 'not-an-id'),
    name,
    build: text('', 100_000),
    command: text('a', 10_000),
    takesPickedFolder: flag,
  },
  'lab.remove': { id: uuid },
  'lab.sources': { id: uuid },
  'lab.remember': { maze: { setup, title }, ...seats, robot, runsOnSave: flag, mazes },
  'lab.walk': { ticket: uuid, id: uuid, setup },
  'lab.start': { ticket: uuid, setup, ...seats, robot },
  'lab.advance': {
    ticket: uuid,
    beats: field(0.5, null, '1', -1, 1e7),
    actions: field([{ move: 1 }], null, ['jump'], [{ move: -1 }]),
    inspection: { pane: whole(0, 1), withDrawing: flag, search: title, cell: field(null, -1, 'a') },
  },
  'lab.saveLog': { ticket: uuid, pane: whole(0, 1), name: title },
  'lab.runSuite': { ticket: uuid, bot: seats.first, mazes, robot },
  'lab.suites': { bot: seats.first },
  'lab.suiteMaze': { id: mapId },
};

function good(shape) {
  return shape instanceof Field
    ? shape.good
    : Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, good(inner)]));
}

/** Each has one wrong field, however deep, among good ones. */
function spoiled(shape, path = ''): { path: string; request: unknown }[] {
  if (shape instanceof Field) return shape.bad.map((request) => ({ path, request }));
  return Object.entries(shape).flatMap(([key, inner]) =>
    spoiled(inner, `${path}.${key}`).map((wrong) => ({ ...wrong, request: { ...good(shape), [key]: wrong.request } })),
  );
}

test('every channel refuses a request with one wrong field, and nothing changes', async ({ arcade }) => {
  await arcade.start('--player', 'ana');
  const before = await arcade.ask('app.boot');
  for (const channel of CHANNELS) {
    const shape = REQUESTS[channel];
    const wrong = [...MALFORMED, ...(shape ? [undefined] : [{}])].map((request) => ({ path: '', request }));
    for (const { path, request } of [...wrong, ...(shape ? spoiled(shape) : [])]) {
      expect(await arcade.ask(channel, request), channel + path).toEqual({
        problem: { code: 'bad-request', values: { channel } },
      });
    }
  }
  expect(await arcade.ask('app.boot')).toEqual(before);
});

test('those requests pass when no field is wrong, and no channel that takes one is left out @thorough', async ({
  arcade,
}) => {
  await arcade.start('--player', 'ana');
  await arcade.answerSaveDialog(join(arcade.folder, 'saved'));
  await arcade.answerOpenDialog();
  // One ends the app, one may never answer, and the page cannot ask the third.
  for (const channel of CHANNELS.filter((known) => !['app.quit', 'app.signOfPad', 'app.openDropped'].includes(known))) {
    const answer = await arcade.ask(channel, REQUESTS[channel] && good(REQUESTS[channel]));
    expect.soft(answer.problem?.code ?? '', channel).not.toMatch(/bad-request|unexpected/);
  }
});

test('a channel that does not exist is refused, and the page cannot name a path', async ({ arcade }) => {
  await arcade.start();
  const paths = [arcade.file('good.ber', '11111\n1PCE1\n11111\n')];
  for (const channel of ['nothing', 'constructor', '__proto__', 7, null, 'app.openDropped']) {
    expect(await arcade.ask(channel, { paths })).toMatchObject({ problem: { code: 'bad-request' } });
  }
});

test('a well-formed request that makes no sense is refused with its cause', async ({ arcade }) => {
  await arcade.start('--player', 'ana');
  const id = crypto.randomUUID();
  const setup = { game: 'maze', rulesVersion: 1, settings: { width: 1e9 }, level: null, key: 'a', keyChosen: true };
  for (const [channel, request, code] of [
    ['players.add', { name: 'a\nb' }, 'name-control'],
    ['players.remove', { name: "' OR 1=1 --" }, 'no-such-player'],
    ['runs.export', { id }, 'no-such-run'],
    ['runs.best', { setup }, 'invalid-setup'],
    ['runs.best', { setup: { ...setup, rulesVersion: 9 } }, 'newer-rules'],
    ['maps.remove', { id }, 'no-such-map'],
    ['editor.save', { name: 'a', level: '111' }, 'invalid-map'],
    [
      'par.solve',
      { ticket: id, setup: { ...setup, game: 'so_long', level: '111' }, budgetMs: 1, keep: true },
      'invalid-setup',
    ],
  ]) {
    expect.soft(await arcade.ask(channel, request), channel).toMatchObject({ problem: { code } });
  }
});
