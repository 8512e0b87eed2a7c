import { expect, test } from 'vitest';
import { splitCommand } from './command-words';
import { Mouse } from './mouse';
import { answer } from './protocol';
import { drawnArena, HOOK } from './test-mazes';

function talk(script: string, mouse = new Mouse(drawnArena(HOOK))) {
  return script.split(', ').map((line) => answer(mouse, line));
}

test.each([
  ['mazeWidth, mazeHeight, wasReset', '4 2 false'],
  ['wallFront, wallRight, wallBack, wallLeft, wallFrontRight', 'false true true true true'],
  ['wallFront 2, wallFront 3, wallFront 0, wallFront\r', 'false true false false'],
  ['wallRight 0, wallRight None, wallRight -3, moveForward 2.0, moveForward x', 'true true true crash crash'],
  ['moveForward 0, moveForward -1, getStat total-distance', 'crash crash 0'],
  ['moveForward 9, wallRight, getStat total-distance', 'crash false 18'],
  ['moveForwardHalf, getStat total-distance, getStat total-effective-distance', 'ack 1 1'],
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
    'best-run-distance': 10,
    'best-run-effective-distance': 8,
    'current-run-turns': 2,
    'total-turns': 5,
    score: 11.3,
  });
});

test('a reset drops the run, and the next one begins 15 behind', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  mouse.wasReset = true;
  expect(talk('moveForward, wasReset, ackReset, wasReset', mouse)).toEqual(['ack', 'true', 'ack', 'false']);
  talk(RUN, mouse);
  expect(mouse.card.stats()).toMatchObject({ 'best-run-effective-distance': 23, 'total-effective-distance': 25 });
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

test.each(['hello there', 'constructor', 'getStat speed', 'setColor 0 0 z', 'setWall 0 0', 'setText'])(
  '“%s” is no command',
  (line) => expect(talk(line)).toEqual([undefined]),
);

test.each([...'kbacgorwyBCAGORVY'])('%s is a colour', (letter) => {
  expect(talk(`setColor 0 0 ${letter}`)).toEqual([null]);
});

test('moves with no turn between them are timed as one straight', () => {
  const [whole, inPieces] = [new Mouse(drawnArena(HOOK)), new Mouse(drawnArena(HOOK))];
  talk(RUN, whole);
  talk(RUN.replace('moveForward 3', 'moveForward, moveForwardHalf 3, moveForwardHalf'), inPieces);
  expect([whole.card.seconds, inPieces.card.seconds]).toEqual([0.979, 0.979]);
});

test.each([
  [String.raw`  python3 'my bot.py'  "a \"b\" \c" x\ y '' `, false, ['python3', 'my bot.py', 'a "b" \\c', 'x y', '']],
  [`a'b c'"d"e $HOME *; | >f`, false, ['ab cde', '$HOME', '*;', '|', '>f']],
  [String.raw`"C:\Program Files\" .\bot.exe \\host\a`, true, ['C:\\Program Files\\', '.\\bot.exe', '\\\\host\\a']],
  ['', false, []],
  ['a "b', false, null],
  ['a "b', true, null],
  ["py C:\\O'Brien", true, ['py', "C:\\O'Brien"]],
])('the words of %s', (command, isWindows, words) => {
  expect(splitCommand(command, isWindows)).toEqual(words);
});
