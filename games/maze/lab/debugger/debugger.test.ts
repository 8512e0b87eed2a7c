import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileOf } from '../arena';
import { Mouse } from '../mouse';
import { answer } from '../protocol';
import { DEFAULT_ROBOT } from '../robot';
import { drawnArena, HOOK } from '../test-mazes';
import { BotLog, LineSplitter } from './bot-log';
import { findingsOf, partingOf } from './findings';
import { leaders } from './frame';
import { Playhead } from './playhead';
import { Recording } from './recording';

const arena = drawnArena(HOOK);
const RUN = 'moveForward, turnRight, moveForward 3, turnRight, moveForward, ';

function record(script: string) {
  const recording = new Recording(arena, DEFAULT_ROBOT);
  for (const line of script.split(', ')) if (line) recording.answer(line);
  return recording;
}

const stateOf = ({ tile, heading, crashes, card, markings: { walls, colours, texts } }: Mouse) =>
  structuredClone({ tile, heading, crashes, stats: card.stats(), seconds: card.seconds, walls, colours, texts });

test('any seek, in any order, finds the mouse as it was', () => {
  const command = fc.oneof(
    fc.constantFrom('moveForward', 'moveForward 3', 'moveForwardHalf', 'turnRight', 'turnLeft', 'turnLeft45', 'noise'),
    fc.constantFrom('ackReset', 'clearAllText', 'setWall 1 1 e', 'clearWall 1 1 e', 'setColor 0 1 V', 'clearAllColor'),
    fc.nat(999).map((number) => `setText ${number % 4} 0 ${number}`),
  );
  const positions = [...fc.sample(fc.nat(40_000), { seed: 2, numRuns: 20 }), 0, 16_383, 16_384, 16_385, 40_000];
  const [recording, mouse] = [record(''), new Mouse(arena)];
  const states = new Map([[0, stateOf(mouse)]]);
  for (const line of fc.sample(command, { seed: 1, numRuns: 40_000 })) {
    recording.answer(line);
    answer(mouse, line);
    if (positions.includes(recording.length)) states.set(recording.length, stateOf(mouse));
  }
  expect(mouse.card.runs).toBeGreaterThan(0);
  for (const position of positions) expect(stateOf(recording.mouseAt(position))).toEqual(states.get(position));
});

test.each([
  ['a clean run', RUN, []],
  ['a crash', 'moveForward, wallFront, moveForward 2, moveForward', [{ kind: 'crash', position: 3, cell: [0, 1] }]],
  [
    'a wrong wall',
    'setWall 0 0 e, setWall 1 1 w, setWall 0 0 n',
    [{ kind: 'wall', position: 2, wallCell: [1, 1], side: 3 }],
  ],
  [
    'a loop',
    `moveForward, turnRight, ${'moveForward, moveForward, turnLeft, turnLeft, '.repeat(9)}`,
    [{ kind: 'loop', move: 2, cell: [0, 1], moves: 8, cells: 3 }],
  ],
  ['a spin', `moveForward, ${'turnLeft, '.repeat(40)}`, [{ kind: 'loop', move: 1, moves: 4, cells: 1 }]],
  ['a loop that is left', `${'turnLeft, '.repeat(40)}${RUN}`, []],
  ['runs to the goal, again and again', `${RUN}ackReset, `.repeat(9), []],
  [
    'a standstill',
    `${RUN}${'setText 0 0 a, wallLeft, wallFront, '.repeat(100)}`,
    [{ kind: 'standstill', move: 5, cell: [3, 0], heading: 4, isDeadEnd: true, questions: ['wallFront', 'wallLeft'] }],
  ],
  ['a wait for Reset', `${RUN}wallLeft, ${'wasReset, '.repeat(300)}`, []],
])('the findings in %s', (_, script, findings) => {
  expect(findingsOf(record(script))).toMatchObject(findings);
});

test('two runs part where their ways do, however they are spelled', () => {
  const start = 'moveForward, turnRight, ';
  const [far, back] = [record(`${start}moveForward 3`), record(`${start}moveForward, turnLeft, turnLeft, moveForward`)];
  expect(partingOf([far, back], [false, false])).toEqual({ cell: [1, 1], positions: [3, 6] });
  expect(partingOf([far, record(start + 'moveForward, '.repeat(3))], [true, true])).toBeUndefined();
  expect(partingOf([far, record(start)], [true, false])).toBeUndefined();
  expect(partingOf([far, record(start)], [true, true])).toEqual({ cell: [0, 1], positions: [3, 2] });
});

test('a cell is visited by each move that enters it, even in passing', () => {
  const { track } = record(`${RUN}ackReset, ${RUN}`);
  expect([track.visits(tileOf(arena, 1, 1)), track.visits(arena.start)]).toEqual([
    [3, 9],
    [0, 6],
  ]);
});

test('a playhead glides, steps both ways, and holds the bot back', () => {
  const playhead = new Playhead(record(`wallFront, setText 0 0 a, ${RUN}wallLeft`));
  playhead.advance(1);
  expect([playhead.position, playhead.pose, playhead.wantsMore]).toEqual([3, { x: 1, y: 2, heading: 0 }, false]);
  playhead.stepMove(1);
  expect([playhead.position, playhead.pose]).toEqual([4, { x: 1, y: 1, heading: 2 }]);
  playhead.stepMove(-1);
  expect(playhead.commandsAround(5, 1, false)).toEqual([1, 3, 4]);
  playhead.stepCommand(-1, true);
  expect(playhead.position).toBe(2);
  playhead.advance(100);
  expect([playhead.position, playhead.isAtEnd, playhead.wantsMore]).toEqual([8, true, true]);
});

test('a log is plain text, as it was at each moment, and drops its oldest lines when full', () => {
  const log = new BotLog();
  const lines = new LineSplitter((line) => log.add(log.count, line));
  for (let line = 0; line < 250_000; line++) lines.add(`\x1b[31mLine\x07 ${line}\r\n`);
  expect(log.upTo(200_000, 2).map(({ text }) => text)).toEqual(['Line 199999', 'Line 200000']);
  expect([log.search('line 249999', 9).length, log.search('line 5', 9).length]).toEqual([1, 0]);
});

test('only a mouse that arrived can lead', () => {
  const pane = (reached, score) => ({ reached, stats: { score } });
  expect(leaders([pane(false, 2000), pane(true, 2500)])).toEqual([1]);
  expect(leaders([pane(true, 9), pane(true, 9)])).toEqual([0, 1]);
  expect(leaders([pane(false, 2000)])).toEqual([]);
});
