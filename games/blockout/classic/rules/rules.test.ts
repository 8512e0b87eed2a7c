import { describe, expect, test } from 'vitest';
import { MAX_INPUT } from '../../../core/input';
import { ballSpeed, setHeading } from './ball';
import { pointsFor } from './bricks';
import * as field from './field';
import { fly } from './flight';
import { classicRules as rules } from './rules';
import { classicSetup, NEWEST } from './revisions';
import { inputSpeed, speedInput } from '../../shared/rules/steering';
import { countBricks, generateWall } from './walls';
import { BALL_RADIUS, PADDLE_TOP } from '../../shared/rules/sizes';

const { BRICK_HEIGHT, BRICK_WIDTH, cellCentreX, cellCentreY, cellLeft, cellTop } = field;
const level = { key: 'test', revision: NEWEST };
const CELL = 27;

/** A ball in play, and a wall of the given bricks and one more that keeps it standing. */
function scene(bricks = {}, ball = {}) {
  const state = rules.start(level);
  state.bricks.fill(null);
  Object.assign(state.bricks, { 0: 'yellow' }, bricks);
  state.bricksLeft = countBricks(state.bricks);
  Object.assign(state.ball, { wait: 0, serving: false }, ball);
  return state;
}

function play(state, ticks, input = 0) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) rules.step(level, state, input, events);
  return events;
}

function playUntil(state, type) {
  for (let ticks = 1; ticks < 5000; ticks++) if (play(state, 1).some((event) => event.type === type)) return ticks;
  throw new Error(`No ${type} event`);
}

function strike(state, cell) {
  Object.assign(state.ball, {
    x: cellCentreX(cell),
    y: cellTop(cell) + BRICK_HEIGHT + BALL_RADIUS + 0.001,
    dx: 0,
    dy: -1,
  });
  return play(state, 1);
}

function drop(state, offset = 0, dx = 0) {
  Object.assign(state.ball, { x: state.paddle.x + offset, y: PADDLE_TOP - BALL_RADIUS });
  setHeading(state.ball, dx, 1);
  return play(state, 1);
}

function miss(state) {
  Object.assign(state.ball, { x: 0.1, y: 0.97, dx: 0, dy: 1, wait: 0 });
  playUntil(state, 'lost');
}

describe('a run', () => {
  test('starts with 3 lives, and the paddle and ball in the middle', () => {
    expect(rules.start(level)).toMatchObject({ lives: 3, points: 0, paddle: { x: 0.5 }, ball: { x: 0.5, y: 0.5 } });
  });

  test('loses a life to a miss, keeps the wall, and clears red, purple and the combo', () => {
    const state = scene({ [CELL]: 'cracked' }, { red: true, purple: true });
    Object.assign(state, { combo: 4 }).paddle.purple = true;
    miss(state);
    expect(state).toMatchObject({ lives: 2, combo: 0, paddle: { purple: false } });
    expect(state.ball).toMatchObject({ x: 0.5, y: 0.5, red: false, purple: false });
    expect(state.bricks[CELL]).toBe('cracked');
  });

  test('is ranked once it has points or is over', () => {
    const state = scene({ [CELL]: 'blue' });
    expect(rules.standing(level, state, 0).rank).toBeNull();
    strike(state, CELL);
    expect(rules.standing(level, state, 0)).toMatchObject({
      score: 100,
      rank: [-100, 0],
      stats: { blue: 1, bestCombo: 1 },
    });

    const empty = scene();
    for (let life = 0; life < 3; life++) miss(empty);
    expect(rules.isOver(empty)).toBe(true);
    expect(rules.standing(level, empty, 0).rank).toEqual([0, 0]);
  });

  test('on a chosen key has a board of its own', () => {
    expect(rules.board(classicSetup('a', true))).toEqual({ settings: {}, key: 'a' });
    expect(rules.board(classicSetup('a', false))).toEqual({ settings: {}, key: null });
  });

  test.each([{ key: '' }, { key: ' a' }, { level: '1' }, { settings: { lives: 9 } }])(
    'is refused with %o',
    (change) => {
      expect(() => rules.load({ ...classicSetup('a', true), ...change })).toThrow('invalid-setup');
    },
  );

  test('serves at varied angles, onto a paddle that has not moved, after more than a second', () => {
    const headings = new Set();
    for (let key = 0; key < 100; key++) {
      const state = rules.start({ ...level, key: `${key}` });
      headings.add(state.ball.dx);
      expect(playUntil(state, 'paddle')).toBeGreaterThan(180);
      expect(state.lives).toBe(3);
    }
    expect(headings.size).toBe(100);
  });

  test('serves as gently after a miss at top speed, with a red ball and a purple paddle in a corner', () => {
    const state = Object.assign(scene(), { wall: 40, lives: 100 });
    while (state.lives > 1) {
      state.ball.red = true;
      Object.assign(state.paddle, { x: 0.925, purple: true });
      miss(state);
      const { lives } = state;
      expect(playUntil(state, 'paddle')).toBeGreaterThan(180);
      expect(state.lives).toBe(lives);
    }
  });
});

describe('the paddle', () => {
  test.each([
    [1, false, 0.17],
    [-1, false, -0.17],
    [0.5, false, 0.085],
    [1, true, 0.0425],
  ])('at speed %f (purple: %s) moves %f in a fifth of a second', (speed, purple, distance) => {
    const state = scene();
    state.paddle.purple = purple;
    play(state, 24, speedInput(speed));
    expect(state.paddle.x).toBeCloseTo(0.5 + distance);
  });

  test('stops at the edge', () => {
    const state = scene({}, { dx: 0, dy: -1 });
    play(state, 120, speedInput(1));
    expect(state.paddle.x).toBe(0.925);
  });

  test('is never faster than its top speed, whatever the input', () => {
    const speeds = Array.from({ length: MAX_INPUT + 1 }, (_, input) => inputSpeed(input));
    expect([Math.min(...speeds), Math.max(...speeds), speeds[0], speedInput(-0.01)]).toEqual([-1, 1, 0, 0]);
  });

  test('changes the sideways speed more, the farther out it is hit', () => {
    const headings = [-0.06, -0.03, 0, 0.03, 0.06].map((offset) => {
      const state = scene();
      drop(state, offset, 0.2);
      expect(state.ball.dy).toBeLessThan(0);
      return state.ball.dx;
    });
    expect(headings[2]).toBeCloseTo(0.2);
    headings.slice(1).forEach((heading, index) => expect(heading).toBeGreaterThan(headings[index]));
  });

  test('sends the ball neither straight up nor nearly flat', () => {
    const state = scene();
    drop(state);
    expect(state.ball.dx).not.toBe(0);
    drop(state, 0.08, 0.86);
    expect(state.ball.dy).toBeLessThan(-0.5);
  });

  test('lets a ball go that it squeezes against the edge', () => {
    const state = scene({}, { x: 1 - BALL_RADIUS, y: PADDLE_TOP, dx: 0.6, dy: 0.8 });
    state.paddle.x = 0.9;
    const events = play(state, 30, speedInput(1));
    expect(events.filter(({ type }) => type === 'paddle')).toHaveLength(1);
    expect(state.ball.y).toBeLessThan(PADDLE_TOP - BALL_RADIUS);
  });
});

describe('the ball', () => {
  const left = cellLeft(CELL) - BALL_RADIUS;
  const right = cellLeft(CELL) + BRICK_WIDTH + BALL_RADIUS;
  const top = cellTop(CELL) - BALL_RADIUS;
  const bottom = cellTop(CELL) + BRICK_HEIGHT + BALL_RADIUS;

  test.each([
    ['the left edge', [], BALL_RADIUS, 0.6, -0.6, 0.8, 0.6, 0.8, 0],
    ['the right edge', [], 1 - BALL_RADIUS, 0.6, 0.6, 0.8, -0.6, 0.8, 0],
    ['the ceiling', [], 0.5, BALL_RADIUS, 0.6, -0.8, 0.6, 0.8, 0],
    ["the field's corner", [], BALL_RADIUS, BALL_RADIUS, -0.6, -0.8, 0.6, 0.8, 0],
    ["a brick's left", [CELL], left, cellCentreY(CELL), 0.6, 0.8, -0.6, 0.8, 1],
    ["a brick's right", [CELL], right, cellCentreY(CELL), -0.6, 0.8, 0.6, 0.8, 1],
    ["a brick's top", [CELL], cellCentreX(CELL), top, 0.6, 0.8, 0.6, -0.8, 1],
    ["a brick's bottom", [CELL], cellCentreX(CELL), bottom, 0.6, -0.8, 0.6, 0.8, 1],
    ["a brick's corner", [CELL], left, bottom, 0.6, -0.8, 0.6, 0.8, 1],
    ['two bricks side by side', [CELL, CELL - 1], cellLeft(CELL), bottom, 0.6, -0.8, 0.6, 0.8, 2],
    ['two stacked bricks', [CELL, CELL - 8], left, cellTop(CELL), 0.6, -0.8, -0.6, -0.8, 2],
    ['a side that ends at a corner', [CELL, CELL + 8], left, bottom, 0.6, -0.8, -0.6, -0.8, 1],
    ['an inner corner', [CELL, CELL - 1, CELL + 8], left, bottom, 0.6, -0.8, -0.6, 0.8, 2],
  ])('bounces off %s', (_name, cells, x, y, dx, dy, nextDx, nextDy, destroyed) => {
    const bricks = Object.fromEntries(cells.map((cell) => [cell, 'yellow']));
    const state = scene(bricks, { x: x - dx * 0.002, y: y - dy * 0.002, dx, dy });
    play(state, 1);
    expect([state.ball.dx, state.ball.dy, state.destroyed.yellow]).toEqual([nextDx, nextDy, destroyed]);
  });

  test('passes through neither brick nor paddle when it crosses the field in one tick', () => {
    const state = scene({ [CELL]: 'yellow' }, { x: cellCentreX(CELL), y: 0.8, dx: 0, dy: -1 });
    const events = [];
    fly(state, 1.2, events);
    expect(events.map(({ type }) => type)).toEqual(['destroyed', 'paddle']);
  });

  test('flies 0.47 a second, and faster with each wall up to a cap', () => {
    const state = scene({}, { dx: 0, dy: -1, y: 0.8 });
    play(state, 120);
    expect(state.ball.y).toBeCloseTo(0.33);
    expect(ballSpeed({ ...state, wall: 1 })).toBeGreaterThan(0.47);
    expect(ballSpeed({ ...state, wall: 500 })).toBe(ballSpeed({ ...state, wall: 50 }));
  });
});

describe('bricks', () => {
  test.each([
    ['yellow', 0, 10],
    ['brown', 0, 20],
    ['red', 0, 30],
    ['blue', 3, 250],
    ['purple', 1, 45],
    ['green', 0, 5],
    ['green', 1, 7],
  ])('%s after a combo of %i pays %i', (colour, combo, points) => expect(pointsFor(colour, combo)).toBe(points));

  test('three yellows in one flight pay 10, 15 and 20, and the paddle ends the combo', () => {
    const state = scene({ 49: 'yellow', 51: 'yellow', 53: 'yellow', 55: 'yellow' });
    expect([49, 51, 53].map((cell) => strike(state, cell)[0].points)).toEqual([10, 15, 20]);
    drop(state);
    strike(state, 55);
    expect(state).toMatchObject({ points: 55, combo: 1, bestCombo: 3 });
  });

  test('brown cracks, and pays on the second hit', () => {
    const state = scene({ [CELL]: 'brown' });
    strike(state, CELL);
    expect([state.bricks[CELL], state.points, state.combo]).toEqual(['cracked', 0, 0]);
    strike(state, CELL);
    expect([state.bricks[CELL], state.points, state.destroyed.brown]).toEqual([null, 20, 1]);
  });

  test('red doubles the speed once, until the paddle', () => {
    const state = scene({ 49: 'red', 51: 'red' });
    strike(state, 49);
    strike(state, 51);
    expect(ballSpeed(state)).toBe(0.94);
    drop(state);
    expect(ballSpeed(state)).toBe(0.47);
  });

  test('purple passes to the paddle at one hit and leaves at the next, with red or without', () => {
    const state = scene({ 49: 'purple', 51: 'red' });
    strike(state, 49);
    strike(state, 51);
    expect(state).toMatchObject({ ball: { red: true, purple: true }, paddle: { purple: false } });
    drop(state);
    expect(state).toMatchObject({ ball: { red: false, purple: false }, paddle: { purple: true } });
    drop(state);
    expect(state.paddle.purple).toBe(false);
  });

  test('a ball that turns purple again keeps the paddle purple for one more flight', () => {
    const state = scene({ 49: 'purple', 51: 'purple' });
    for (const cell of [49, 51]) {
      strike(state, cell);
      expect(drop(state)).toMatchObject([{ type: 'paddle', infected: true }]);
    }
    expect(drop(state)).toMatchObject([{ type: 'paddle', infected: false }]);
  });

  test('red and purple broken at once both take effect, and pay as a combo', () => {
    const ball = { x: cellLeft(51), y: field.WALL_BOTTOM + BALL_RADIUS + 0.001, dx: 0, dy: -1 };
    const state = scene({ 50: 'red', 51: 'purple' }, ball);
    play(state, 1);
    expect(state).toMatchObject({ points: 30 + 45, ball: { red: true, purple: true, dy: 1 } });
  });

  test('blue pays 100 and changes nothing else', () => {
    const state = scene({ [CELL]: 'blue' });
    strike(state, CELL);
    expect(state).toMatchObject({ points: 100, lives: 3, ball: { red: false, purple: false } });
  });

  test('green gives a life', () => {
    const state = scene({ [CELL]: 'green' });
    strike(state, CELL);
    expect(state.lives).toBe(4);
  });

  test("the last one brings the key's next wall, once the ball is out of its way", () => {
    const state = scene();
    expect(strike(state, 0).at(-1)).toEqual({ type: 'cleared', wall: 0 });
    expect([state.wall, rules.standing(level, state, 0).stats.walls]).toEqual([0, 1]);
    playUntil(state, 'slide');
    expect(state.ball.y - BALL_RADIUS).toBeGreaterThanOrEqual(field.WALL_BOTTOM);
    expect(state.bricks).toEqual(generateWall(level, 1));
  });

  test('a new wall leaves the fall of the ball alone, so that only a miss can cost a life', () => {
    for (let wall = 0; wall < 30; wall++) {
      const state = Object.assign(scene({ 0: null, 52: 'red' }), { wall });
      strike(state, 52);
      const speed = ballSpeed(state);
      const events = play(state, 10);
      expect([events.filter(({ type }) => type !== 'slide'), state.wall]).toEqual([[], wall + 1]);
      expect([state.ball.dx, state.ball.dy]).toEqual([0, 1]);
      expect(ballSpeed(state) / speed).toBeLessThan(1.1);
      playUntil(state, 'paddle');
      expect(state.lives).toBe(3);
    }
  });

  test('the last one, wherever it is, draws in a ball that is only kept in play', () => {
    for (let cell = 0; cell < 56; cell++) {
      for (const x of [0.1, 0.3, 0.62, 0.9]) {
        const state = scene({ 0: null, [cell]: 'yellow' }, { dx: 0, dy: 1, x });
        let ticks = 0;
        for (; state.destroyed.yellow === 0 && ticks < 120 * 60; ticks++)
          play(state, 1, speedInput((state.ball.x - state.paddle.x) * 50));
        expect(ticks, `cell ${cell} from ${x}`).toBeLessThan(120 * 15);
      }
    }
  });
});
