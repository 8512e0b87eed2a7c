import { contract } from '../electron/ipc/contract';
import { expect, test } from './arcade';

const MALFORMED = [null, 7, 'text', [], { unknown: 1 }, JSON.parse('{"__proto__": {"name": "ana"}}')];
const WRONG_VALUES = [null, -1.5, 'x'.repeat(5000), [[]]];

/** Requests with the right fields, each holding a wrong value. */
function misfilled(schema) {
  const names = Object.keys(schema.shape ?? {});
  return WRONG_VALUES.map((value) => Object.fromEntries(names.map((name) => [name, value]))).filter(
    (request) => names.length > 0 && !schema.safeParse(request).success,
  );
}

test('every channel refuses malformed requests, and nothing changes', async ({ arcade }) => {
  await arcade.start('--player', 'ana');
  const before = await arcade.ask('app.boot');
  for (const [channel, { request: schema }] of Object.entries(contract)) {
    const missing = schema.safeParse(undefined).success ? [] : [undefined];
    for (const request of [...MALFORMED, ...missing, ...misfilled(schema)]) {
      expect(await arcade.ask(channel, request)).toEqual({ problem: { code: 'bad-request', values: { channel } } });
    }
  }
  expect(await arcade.ask('app.boot')).toEqual(before);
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
    ['par.solve', { ticket: id, level: '111', budgetMs: 1, keep: true }, 'invalid-setup'],
  ]) {
    expect.soft(await arcade.ask(channel, request), channel).toMatchObject({ problem: { code } });
  }
});
