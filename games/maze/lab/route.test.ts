import { expect, test } from 'vitest';
import { neighbour } from '../../core/direction';
import { mazeSetup } from '../escape/rules/revisions';
import { BOTS } from '../escape/bots/bots';
import { micromouseSetup, planOf } from '../escape/rules/setups';
import { arenaOf, cellAt, hasCentralGoal } from './arena';
import { BuiltInSource } from './built-in';
import { Mouse } from './mouse';
import { answer } from './protocol';
import { RouteRecorder } from './route';
import { drawnArena, HOOK } from './test-mazes';

function recorded(arena) {
  const mouse = new Mouse(arena);
  const recorder = (mouse.watcher = new RouteRecorder(arena));
  return { mouse, recorder };
}

function drive(name, mouse, onLine = (_line) => {}) {
  const source = new BuiltInSource(name, mouse.arena, 'key');
  for (let line = source.next(); line !== undefined; line = source.next()) {
    onLine(line);
    const reply = answer(mouse, line);
    if (reply === undefined) throw new Error(line);
    if (reply !== null) source.reply(reply);
  }
  return mouse;
}

test.each([
  [3, 3],
  [4, 4],
  [3, 8],
  [9, 4],
  [11, 7],
  [12, 10],
])('in a generated maze of %i×%i, the mouse starts in (0,0) and its route ends on the exit', (width, height) => {
  const plan = planOf(mazeSetup({ width, height, algorithm: 'prim', fog: false }, 'key', true));
  const { mouse, recorder } = recorded(arenaOf(plan));
  expect(cellAt(mouse.arena, mouse.tile)).toEqual([0, 0]);
  drive('left-hand', mouse);
  let tile = plan.start;
  const tiles = recorder.route.map((way) => (tile = neighbour(tile, way, width)));
  expect(tiles.filter((step) => !plan.open[step])).toEqual([]);
  expect([recorder.arrived, tiles.indexOf(plan.goals[0])]).toEqual([true, tiles.length - 1]);
});

test.each([
  ['moveForwardHalf, turnRight45, moveForwardHalf', 'UUR', false],
  ['moveForward, turnRight, moveForward 2, turnLeft, turnLeft, moveForward, ackReset', 'UURRRRLLLLDD', false],
  ['moveForward, turnRight, moveForward 3, turnRight, moveForward, ackReset', 'UURRRRRRDD', true],
])('the route of %s', (script, route, arrived) => {
  const { mouse, recorder } = recorded(drawnArena(HOOK));
  for (const line of script.split(', ')) answer(mouse, line);
  expect([recorder.route.map((way) => 'URDL'[way]).join(''), recorder.arrived]).toEqual([route, arrived]);
});

test('a mouse that stops at the edge of a goal cell has arrived, and its route goes on to the middle', () => {
  const { mouse, recorder } = recorded(drawnArena(['#####', '#S G#', '#####']));
  for (const line of ['turnRight', 'moveForwardHalf']) answer(mouse, line);
  expect([mouse.card.reached, recorder.arrived, recorder.route]).toEqual([true, true, [1, 1]]);
});

test('a route is bounded', () => {
  const { mouse, recorder } = recorded(drawnArena(HOOK));
  for (let count = 0; count < 2000; count++) for (const line of ['moveForward', 'ackReset']) answer(mouse, line);
  expect([recorder.isOver, recorder.route.length]).toEqual([true, 1400]);
});

const CONTEST = arenaOf(planOf(micromouseSetup('key', true)));

test.each(BOTS)('%s never crashes, and gives up on a goal that is out of reach', (name) => {
  expect(drive(name, new Mouse(CONTEST)).crashes).toBe(0);
  const { card, crashes } = drive(name, new Mouse(drawnArena(['#######', '#S  #G#', '#######'])));
  expect([card.reached, crashes]).toEqual([false, 0]);
});

test('the explorer ends with a fast run of joined straights, which is its best', () => {
  const { card } = drive('explorer', new Mouse(CONTEST));
  const stats = card.stats();
  expect(hasCentralGoal(CONTEST)).toBe(true);
  expect(stats['best-run-effective-distance']).toBe(stats['current-run-effective-distance']);
  expect(stats['best-run-effective-distance']).toBeLessThan(stats['best-run-distance']);
});

test('a built-in bot obeys Reset, and still arrives', () => {
  const mouse = new Mouse(drawnArena(HOOK));
  const lines: string[] = [];
  drive('flood-fill', mouse, (line) => lines.push(line) === 12 && (mouse.wasReset = true));
  expect(lines.filter((line) => line === 'ackReset')).toHaveLength(1);
  expect(mouse.card.stats()['best-run-effective-distance']).toBe(25);
});
