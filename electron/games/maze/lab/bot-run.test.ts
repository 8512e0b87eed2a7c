import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { micromouseSetup, planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { drawnArena, HOOK } from '../../../../games/maze/lab/test-mazes';
import { limitsFor } from '../../../../games/maze/lab/limits';
import { build } from './programs/build';
import { macPath } from './programs/launch';
import { hashSources } from './programs/sources';
import { BotList, LabFolder } from './stored';
import { BotRun } from './bot-run';
import { faultOf, forDialog } from './consent';
import { runOwnBot } from './walk';

const folder = mkdtempSync(join(tmpdir(), 'trio-lab-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const node = `"${process.execPath}"`;
const examples = resolve('assets/bots');

function script(source: string) {
  const name = `${crypto.randomUUID()}.cjs`;
  writeFileSync(join(folder, name), source);
  return { command: `${node} ${name}`, folder };
}

async function run(spec, { limits = {}, ...options } = {}, arena = drawnArena(HOOK)) {
  const mouse = new Mouse(arena);
  let log = '';
  const end = await new BotRun(mouse, spec, {
    limits: limitsFor(arena, { silence: 0, ...limits }),
    log: (line) => (log += `${line}\n`),
    ...options,
  }).finished;
  return { ...end, log, mouse };
}

/** A process that has ended stays listed until its parent, or init, collects it. */
function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('the JavaScript example walks to the goal', async () => {
  const spec = { command: `${node} left-hand.mjs`, folder: examples };
  expect(await run(spec)).toMatchObject({ ended: 'exit', status: 0, log: 'Arrived after 5 moves\n' });
  const walk = await runOwnBot(spec, drawnArena(HOOK), new AbortController().signal);
  expect(walk).toEqual({ route: [0, 0, 1, 1, 1, 1, 1, 1, 2, 2], arrived: true, ended: 'arrived' });
});

const python = ['python3', 'py'].find((name) => spawnSync(name, ['--version']).status === 0);

test.skipIf(!python)('the Python example finds the centre of a contest maze, and draws', async () => {
  const arena = arenaOf(planOf(micromouseSetup('key', true)));
  const { mouse, status, log } = await run({ command: `${python} flood_fill.py`, folder: examples }, {}, arena);
  expect([status, mouse.card.reached, mouse.crashes, mouse.markings.texts.size]).toEqual([0, true, 0, 256]);
  expect(log).toMatch(/^In the centre/);
});

test('the docs show both examples as they are', () => {
  const docs = readFileSync('docs/maze-lab.md', 'utf8');
  expect(docs).toContain(readFileSync(join(examples, 'left-hand.mjs'), 'utf8'));
  expect(docs).toContain(readFileSync(join(examples, 'flood_fill.py'), 'utf8'));
});

test('all that a program says before it ends is heard, to a last line with no end', async () => {
  const result = await run(
    script(`process.stdout.write('turnLeft\\r\\n'.repeat(5000) + 'hello'); process.exitCode = 3`),
    { limits: { moves: 0 } },
  );
  expect(result).toMatchObject({ ended: 'exit', status: 3, log: 'Not a command: hello\n' });
  expect(result.mouse.card.stat('total-turns')).toBe(5000);
});

const flood = (text: string) =>
  script(`const text = ${text}; (function more() { process.stdout.write(text, more); })();`);

test.each([
  ['turnLeft\\nsetText 0 0 a', {}, 'limit', 1600],
  ['moveForward\\nturnRight\\nmoveForward 3\\nturnRight\\nmoveForward\\nackReset', {}, 'runs', 50],
  ['wallFront', { questions: 2000 }, 'limit', 0],
])('a bot that says %s for ever is stopped by a count', async (lines, limits, ending, moves) => {
  const { ended, mouse } = await run(flood(`'${lines}\\n'.repeat(900)`), { limits });
  expect([ended, mouse.moves]).toEqual([ending, moves]);
});

test.skipIf(process.platform === 'win32')('a program may open its three streams by name', async () => {
  const { log } = await run(
    script(`const fs = require('node:fs');
    fs.writeFileSync('/dev/stdout', 'mazeWidth\\n');
    const reply = Buffer.alloc(2);
    fs.readSync(fs.openSync('/dev/stdin', 'rs'), reply);
    fs.writeFileSync('/dev/stderr', reply);`),
  );
  expect(log).toBe('4\n');
});

test('a line that never ends runs out of time, and a program that says nothing is silent', async () => {
  const ends = await Promise.all([
    run(flood(`'x'.repeat(60000)`), { limits: { seconds: 0.3 } }),
    run(script('for (;;);'), { limits: { silence: 0.2 } }),
  ]);
  expect(ends.map(({ ended }) => ended)).toEqual(['limit', 'silent']);
});

test.for([
  ['is stopped', 'true', 'setInterval(() => {}, 1000)', 'stopped'],
  ['ends by itself', 'false', 'process.exit()', 'exit'],
])('when a bot %s, its child ends too', async ([, detached, ending, expected], { skip }) => {
  skip(expected === 'stopped' && Boolean(process.env.TRIO_WINE), 'The taskkill of Wine 8 has no /t');
  const stop = new AbortController();
  let pids: number[] = [];
  const spec = script(`
    const args = ['-e', 'setTimeout(() => {}, 60000)'];
    const child = require('node:child_process').spawn(process.execPath, args, { stdio: 'inherit', detached: ${detached} });
    process.stderr.write(process.pid + ' ' + child.pid + '\\n', () => ${ending});`);
  const log = (text: string) => {
    pids = text.split(' ').map(Number);
    if (expected === 'stopped') stop.abort();
  };
  expect((await run(spec, { signal: stop.signal, log })).ended).toBe(expected);
  expect(pids).toHaveLength(2);
  await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
});

test('no shell reads the command', async () => {
  const { command } = script(`console.error(process.argv.slice(2).join(','))`);
  expect((await run({ command: `${command} $HOME * && echo > made`, folder })).log).toBe('$HOME,*,&&,echo,>,made\n');
});

test.each([
  [{ command: 'no-such-mouse', folder }, '“no-such-mouse” was not found'],
  [{ command: node, folder: join(folder, 'gone') }, 'Its folder is gone'],
  [{ command: `"${join(examples, 'flood_fill.py')}"`, folder }, 'put its interpreter first'],
  [{ command: 'a "b', folder }, 'never closed'],
  [{ command: ' ', folder }, 'is empty'],
])('a bot that cannot start says why: %#', async (spec, reason) => {
  expect(await run(spec)).toMatchObject({ ended: 'failed', error: expect.stringContaining(reason) });
});

test('a build passes on both of its outputs, says that it failed, and can be stopped', async () => {
  let output = '';
  const stop = new AbortController();
  const built = (source, onOutput = (text) => (output += text)) => build(script(source), stop.signal, onOutput);
  expect(await built(`console.log('fine')`)).toBeUndefined();
  expect(await built(`console.error('\\x1b[31mbad'); process.exitCode = 2`)).toContain('failed with status 2');
  expect(output).toBe('fine\nbad\n');
  expect(await built(`console.log('slow'); setInterval(() => {}, 1000)`, () => stop.abort())).toContain('failed');
});

test('only a change to a source file changes the hash of the sources', async () => {
  const before = await hashSources(folder);
  for (const name of ['mouse.out', 'run.log', '.#Main.py']) writeFileSync(join(folder, name), 'new');
  expect(await hashSources(folder)).toBe(before);
  writeFileSync(join(folder, 'Main.py'), 'new');
  expect(await hashSources(folder)).not.toBe(before);
});

test('on macOS the programs that were installed come before the system’s stubs, and after the user’s own', () => {
  expect(macPath('/venv/bin:/usr/local/bin:/usr/bin:/bin')).toBe(
    '/venv/bin:/usr/local/bin:/opt/homebrew/bin:/usr/bin:/bin',
  );
});

const BOT = { id: crypto.randomUUID(), name: 'Mine', build: '', command: 'node a.js', folder };

test.each([
  [{ name: '' }, 'name'],
  [{ name: 'MINE', id: 'another' }, 'name'],
  [{ command: 'node a.js\nmore' }, 'command'],
  [{ command: 'node \u202Esj.a' }, 'command'],
  [{ command: 'a'.repeat(501) }, 'command'],
  [{ build: 'make \u202E' }, 'build'],
  [{ folder: '' }, 'folder'],
  [{ name: 'Мышь 2' }, undefined],
])('vetting %j', (change, field) => {
  expect(faultOf({ ...BOT, ...change }, [BOT])?.field).toBe(field);
});

test('on Windows the dialog breaks a long word, and drops nothing', () => {
  expect(forDialog(`py ${'a'.repeat(60)}`, true)).toBe(`py ${'a'.repeat(48)}\n${'a'.repeat(12)}`);
});

test('changes to the list do not undo each other, and a damaged list is kept aside', async () => {
  const setAside = vi.fn<(name: string) => void>();
  const list = new BotList(folder, { changed() {}, setAside });
  writeFileSync(join(folder, 'bots.json'), '{"bots": [');
  const other = { ...BOT, id: crypto.randomUUID() };
  await Promise.all([list.put(BOT), list.put(other), list.put({ ...BOT, name: 'New' })]);
  expect(list.all()).toEqual([{ ...BOT, name: 'New' }, other]);
  expect(readFileSync(join(folder, setAside.mock.calls[0][0]), 'utf8')).toBe('{"bots": [');
  expect(readdirSync(folder).filter((name) => name.startsWith('bots.json'))).toHaveLength(2);
});

test('a list from before build commands opens whole, and a bot keeps its last five suites', async () => {
  const listener = { changed() {}, setAside: expect.unreachable };
  writeFileSync(join(folder, 'bots.json'), JSON.stringify({ bots: [{ ...BOT, build: undefined }] }));
  expect(new BotList(folder, listener).all()).toEqual([BOT]);
  const lab = new LabFolder(join(folder, 'lab'), listener);
  for (let at = 1; at <= 6; at++) await lab.addSuite(BOT.id, { at, rows: [] });
  expect(lab.suites(BOT.id).map(({ at }) => at)).toEqual([6, 5, 4, 3, 2]);
  await lab.forget(BOT.id);
  expect(lab.suites(BOT.id)).toEqual([]);
});
