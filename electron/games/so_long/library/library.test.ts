import { expect, test } from 'vitest';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../../../games/so_long/puzzle/rules/route';
import { recordDemo } from '../../../cli/demo';
import { sha256 } from '../../../system/sha256';
import { openTestDatabase, ownRun } from '../../../storage/database/test-data';
import { BUNDLED_MAPS, trueTitle } from '../shared/bundled-maps';
import { describeMap, findMap } from './library';
import { parKeyOf } from '../queries/pars';
import { soLongQueries } from '../queries/queries';
import { openTestLibrary } from './test-library';

test('a medal stays when it was earned under another version of the rules, against that version’s par', () => {
  const queries = soLongQueries(openTestDatabase().database.queries);
  const run = ownRun('ana', 'so_long');
  queries.runs.add(run);
  queries.players.setCurrent(queries.players.require('ana'));
  const map = queries.maps.add('a.ber', { text: run.setup.level, source: null, notes: [] });
  queries.sql.run('UPDATE boards SET rules_version = 7');
  queries.pars.improve(
    { hash: map.hash, rulesVersion: 7 },
    { route: 'R'.repeat(run.outcome.score), lowerBound: 1 },
    { isSearched: true },
  );
  queries.pars.improve({ hash: map.hash, rulesVersion: 1 }, { route: 'R', lowerBound: 1 });
  expect(describeMap(queries, map)).toMatchObject({ medal: 'gold', par: { moves: 1 }, runCount: 1 });
});

const [SHORT, LONGER] = ['111111\n1PC0E1\n111111', '1111111\n1PC00E1\n1111111'];
const CLEARING = BUNDLED_MAPS[0];

function openLibrary() {
  const { queries, importer, keeper, write } = openTestLibrary();
  queries.levels.vetTitle = trueTitle;
  queries.players.setCurrent(queries.players.add('ana'));
  const add = async (name: string, text: string) => (await importer.import([write(name, text)])).lone;
  const win = (text: string, route: string, title: string, assisted = false) => {
    const setup = mapSetup(text);
    const run = { ...recordDemo({ setup, title, bot: routeWalker(route) }), origin: 'own', player: 'ana' };
    queries.runs.add({ ...run, outcome: { ...run.outcome, assisted } });
  };
  const titleOf = (text: string) => queries.levels.find(sha256(text));
  const cardOf = (id: string) => findMap(queries, id);
  return { queries, importer, keeper, write, add, win, titleOf, cardOf };
}

test('two files with the same tiles keep an entry each, and each reloads its own file', async () => {
  const { queries, importer, write, add, titleOf, cardOf } = openLibrary();
  const [first, second] = [await add('a.ber', SHORT), await add('b.ber', SHORT)];
  write('b.ber', LONGER);
  for (const { id } of [first, second]) await importer.reload(id);
  expect(queries.verdicts.all().map(({ name, status }) => `${name} ${status}`)).toEqual([
    'b.ber replaced',
    'a.ber known',
  ]);
  expect(titleOf(SHORT)).toMatchObject({ title: 'a.ber', superseded: false });
  write('a.ber', LONGER);
  await importer.reload(first.id);
  expect([first, second].map(({ id }) => cardOf(id).rows.join('\n'))).toEqual([LONGER, LONGER]);
  expect(titleOf(SHORT)).toMatchObject({ superseded: true });
});

test('a map that becomes a campaign map, or stops being one, leaves the campaign’s board as it is', async () => {
  const { queries, importer, write, add, titleOf } = openLibrary();
  const { id } = await add('a.ber', SHORT);
  for (const text of [CLEARING.text, SHORT]) {
    write('a.ber', text);
    await importer.reload(id);
    queries.maps.rename(id, `${text.length}.ber`);
    expect(titleOf(CLEARING.text)).toMatchObject({ title: 'campaign/clearing.ber', superseded: false });
  }
});

test.each(['campaign/clearing.ber', 'random/easy/oak'])(
  'a map that is named %s stays the player’s own',
  async (name) => {
    const { queries, add, titleOf, cardOf } = openLibrary();
    const { id } = await add('a.ber', SHORT);
    queries.maps.rename(id, name);
    expect(cardOf(id)).toMatchObject({ name, title: `./${name}`, par: null });
    expect(titleOf(SHORT).title).toBe(`./${name}`);
  },
);

test('a title that a replay claims, or that the first release mixed up, is put right', () => {
  const { queries, win, titleOf } = openLibrary();
  win(SHORT, 'RRR', 'campaign/clearing.ber');
  expect(titleOf(SHORT).title).toBe('./campaign/clearing.ber');
  queries.levels.setTitle(sha256(SHORT), 'campaign/fork.ber');
  queries.levels.setTitle(queries.levels.put(CLEARING.text, ''), 'mine.ber');
  queries.maps.repairTitles();
  expect([SHORT, CLEARING.text].map((text) => titleOf(text).title)).toEqual(['./campaign/fork.ber', CLEARING.name]);
});

test('a win with a hint shows as a win, and its shorter route lowers the best known', async () => {
  const { queries, add, win, cardOf } = openLibrary();
  const { id } = await add('a.ber', SHORT);
  queries.pars.improve(parKeyOf(mapSetup(SHORT)), { route: 'RLRRR', lowerBound: 1 });
  expect(cardOf(id)).toMatchObject({ won: false, par: { moves: 5 } });
  win(SHORT, 'RRR', 'a.ber', true);
  expect(cardOf(id)).toMatchObject({ won: true, best: null, medal: null, par: { moves: 3 } });
});

test('a route that the default search has not tried to beat gives no gold, and is searched again', async () => {
  const { queries, keeper, add, win, cardOf } = openLibrary();
  const { id } = await add('a.ber', LONGER);
  queries.pars.improve(parKeyOf(mapSetup(LONGER)), { route: 'RLRLRRRR', lowerBound: 2 });
  win(LONGER, 'RLRRRR', 'a.ber');
  expect([cardOf(id).medal, await keeper.known(mapSetup(LONGER))]).toEqual(['bronze', null]);
  await keeper.catchUp();
  expect(cardOf(id)).toMatchObject({ medal: 'silver', par: { moves: 4, lowerBound: 4 } });
});

test('a win that was left before its par was found gets its medal all the same', async () => {
  const { keeper, add, win, cardOf } = openLibrary();
  const { id } = await add('a.ber', SHORT);
  win(SHORT, 'RRR', 'a.ber');
  await keeper.catchUp();
  expect(cardOf(id).medal).toBe('gold');
});

test('a hint leads along the best known route, and one that finds a shorter route lowers it', async () => {
  const { queries, keeper, add, win, cardOf } = openLibrary();
  const { id } = await add('a.ber', LONGER);
  const setup = mapSetup(LONGER);
  queries.pars.improve(parKeyOf(setup), { route: 'RLRRRR', lowerBound: 2 }, { isSearched: true });
  win(LONGER, 'RLRRRR', 'a.ber');
  expect([(await keeper.hint(setup, 'R', {})).route, cardOf(id).medal]).toEqual(['LRRRR', 'gold']);
  expect([(await keeper.hint(setup, 'RR', {})).route, cardOf(id).medal]).toEqual(['RR', 'silver']);
});

test('each player has their own draft, and one from before there were players goes to the first who takes it', () => {
  const { drafts, players } = openLibrary().queries;
  const [ana, bo] = [players.require('ana'), players.add('bo')];
  drafts.set(undefined, { name: 'early', rows: [] });
  drafts.set(ana, { ...drafts.get(ana), rows: ['1'] });
  expect([drafts.get(ana), drafts.get(bo)]).toEqual([{ name: 'early', rows: ['1'] }, null]);
});

test('a map whose text is damaged costs only its own card, until its file is imported again', async () => {
  const { queries, add, cardOf } = openLibrary();
  const [damaged, whole] = [await add('a.ber', SHORT), await add('b.ber', LONGER)];
  queries.sql.run("UPDATE levels SET text = '' WHERE title = 'a.ber'");
  expect([cardOf(damaged.id), cardOf(whole.id)?.name]).toEqual([null, 'b.ber']);
  await add('a.ber', SHORT);
  expect(cardOf(damaged.id).rows.join('\n')).toBe(SHORT);
});
