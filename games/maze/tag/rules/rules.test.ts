import { expect, test } from 'vitest';
import { newRound } from '../../../core/arena/arena-mode';
import { ACTION, packInputs } from '../../../core/arena/round';
import { FAR, standingAt, stepsFrom } from '../../../core/arena/walker';
import { directionInput, DIRECTIONS, LEFT, neighbour } from '../../../core/direction';
import { tag } from '../mode';
import { WIDTH } from './level';
import { seconds } from '../../../core/game';

const levelOf = (key) => tag.rules.load(newRound('maze', tag, key, [{ bot: 'weak' }, { bot: 'weak' }]));

/** Seat 0 carries the lantern in the middle, and seat 1 stands `gap` tiles from it. */
function chase(gap: number, scores = [0, 0]) {
  const level = levelOf('key');
  const state = { ...tag.rules.start(level), carrier: 0, scores };
  state.runners.forEach((runner, seat) => Object.assign(runner, standingAt(level.centre + seat * gap, 0)));
  const play = (ticks, ...inputs) => {
    for (let tick = 0; tick < ticks; tick++) tag.rules.step(level, state, packInputs(inputs), []);
  };
  return { state, play };
}

test('every maze is in one piece and has no dead end', () => {
  for (let key = 0; key < 100; key++) {
    const { open, centre } = levelOf(`${key}`);
    const steps = stepsFrom(centre, WIDTH, open.length, (tile) => open[tile] === 1);
    const ways = (tile) => DIRECTIONS.filter((way) => open[neighbour(tile, way, WIDTH)]).length;
    expect([...open.keys()].filter((tile) => open[tile] && (steps[tile] === FAR || ways(tile) < 2))).toEqual([]);
  }
});

test('only the carrier scores', () => {
  const { state, play } = chase(1);
  play(seconds(2));
  expect(state.scores).toEqual([8, 0]);
});

test('a catch takes the lantern and a share of the lead, and cannot be answered at once', () => {
  const { state, play } = chase(0, [100, 0]);
  play(20);
  expect([state.carrier, state.scores]).toEqual([1, [88, 12]]);
});

test('a flare holds a hunter who is near', () => {
  const { state, play } = chase(1);
  play(1, ACTION, 0);
  const { tile } = state.runners[1];
  play(seconds(1), 0, directionInput(LEFT));
  expect(state.runners[1].tile).toBe(tile);
  play(seconds(0.3), 0, directionInput(LEFT));
  expect(state.runners[1].tile).toBe(tile - 1);
});
