import { expect, test } from 'vitest';
import { splitCommand } from './command-words';
import { leaders } from './frame';
import { Mouse } from './mouse';
import { Pacer } from './pacer';
import { answer } from './protocol';
import { drawnArena, HOOK } from './test-mazes';

function talk(script: string, mouse = new Mouse(drawnArena(HOOK))) {
  return script.split(', ').map((line) => answer(mouse, line));
}

test.each([
  ['mazeWidth, mazeHeight, wasReset', '4 2 false'],
  ['wallFront, wallRight, wallBack, wallLeft, wallFrontRight', 'false true true true true'],
  ['wallFront 2, wallFront 3, wallFront 0, wallFront\r', 'false true false false'],
  ['moveForward 0, moveForward -1, getStat total-distance', 'crash crash 0'],
  ['moveForward 9, wallRight, getStat total-distance', 'crash false 1'],
  ['moveForwardHalf, getStat total-distance, getStat total-effective-distance', 'ack 0 0.5'],
  ['moveForwardHalf, turnRight45, wallFront, wallFront 2, moveForwardHalf', 'ack ack false true ack'],
  ['turnLeft, getStat total-turns, getStat current-run-turns', 'ack 1 0'],
  ['getStat best-run-turns, getStat score', '-1 2000'],
])('%s', (script, replies) => {
  expect(talk(script).join(' ')).toBe(replies);
});

const RUN = 'moveForward, turnRight, moveForward 3, turnRight90, moveForward';

test('a run scores its turns and effective distance, plus a tenth of everything', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  talk(`turnLeft, turnRight, ${RUN}, turnLeft`, mouse);
  expect(mouse.card.stats()).toMatchObject({
    'best-run-distance': 5,
    'best-run-effective-distance': 4.5,
    'current-run-turns': 2,
    'total-turns': 5,
    score: 7.45,
  });
});

test('a reset drops the run, and the next one begins 15 behind', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  mouse.wasReset = true;
  expect(talk('moveForward, wasReset, ackReset, wasReset', mouse)).toEqual(['ack', 'true', 'ack', 'false']);
  talk(RUN, mouse);
  expect(mouse.card.stats()).toMatchObject({ 'best-run-effective-distance': 19.5, 'total-effective-distance': 20.5 });
});

test('drawing gets no reply, and passes over cells outside the maze', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  const script =
    'setWall 0 0 e, setColor 1 1 G, setColor 9 -1 r, setText 3 0 a b  c d e f g, setText 0 0 x, clearText 0 0, ';
  expect(new Set(talk(script, mouse))).toEqual(new Set([null]));
  const { walls, colours, texts } = mouse.markings;
  expect(walls.indexOf(1)).toBe(mouse.arena.start + 1);
  expect([...colours]).toEqual([0, 0, 0, 0, 0, 13, 0, 0]);
  expect([...texts]).toEqual([[3, 'a b  c d e']]);
});

test.each(['hello there', 'constructor', 'moveForward x', 'getStat speed', 'setColor 0 0 z', 'setWall 0 0', 'setText'])(
  '“%s” is no command',
  (line) => expect(talk(line)).toEqual([undefined]),
);

test('on a clock, a motion takes what it costs, and a step lets one through', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  const pacer = (mouse.watcher = new Pacer(mouse));
  expect([pacer.admits('wallFront'), pacer.admits('moveForward')]).toEqual([true, false]);
  pacer.advance(0.5);
  talk('moveForward', mouse);
  expect([pacer.pose, pacer.admits('wallFront')]).toEqual([{ x: 1, y: 2, heading: 0 }, false]);
  pacer.step();
  expect([pacer.pose.y, pacer.admits('turnLeft')]).toEqual([1, false]);
  pacer.step();
  expect(pacer.admits('turnLeft')).toBe(true);
  talk('turnLeft', mouse);
  expect([pacer.pose.heading, pacer.admits('turnLeft')]).toEqual([-2, false]);
});

test('only a mouse that arrived can lead', () => {
  const pane = (reached, score) => ({ reached, stats: { score } });
  expect(leaders([pane(false, 2000), pane(true, 2500)])).toEqual([1]);
  expect(leaders([pane(true, 9), pane(true, 9)])).toEqual([0, 1]);
  expect(leaders([pane(false, 2000)])).toEqual([]);
});

test.each([
  [String.raw`  python3 'my bot.py'  "a \"b\" \c" x\ y '' `, false, ['python3', 'my bot.py', 'a "b" \\c', 'x y', '']],
  [`a'b c'"d"e $HOME *; | >f`, false, ['ab cde', '$HOME', '*;', '|', '>f']],
  [String.raw`"C:\Program Files\" .\bot.exe \\host\a`, true, ['C:\\Program Files\\', '.\\bot.exe', '\\\\host\\a']],
  ['', false, []],
  ['a "b', false, null],
  ["a 'b", true, null],
])('the words of %s', (command, isWindows, words) => {
  expect(splitCommand(command, isWindows)).toEqual(words);
});
