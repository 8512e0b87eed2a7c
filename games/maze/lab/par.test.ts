import { expect, test } from 'vitest';
import { micromouseSetup, planOf } from '../escape/rules/setups';
import { arenaOf, stridesOf } from './arena';
import { Mouse } from './mouse';
import { fastestRoute, parOf, parRoute } from './par';
import { bestRunCost } from './score';
import { DEFAULT_ROBOT, parseRobotFigure } from './robot';
import { drawnArena, HOOK } from './test-mazes';

test('par and its time are null where the goal is out of reach', () => {
  const arena = drawnArena(HOOK);
  expect(parOf(arena, DEFAULT_ROBOT)).toEqual({ par: 10, parSeconds: 0.979 });
  expect(parOf(drawnArena(['#####', '#S#G#', '#####']), DEFAULT_ROBOT)).toEqual({ par: null, parSeconds: null });
});

/** Drives a mouse along a route, from its first corner. */
function drive(arena, corners) {
  const mouse = Object.assign(new Mouse(arena), { tile: corners[0] });
  corners.slice(1).forEach((corner, index) => {
    const across = (corner % arena.width) - (mouse.tile % arena.width);
    const halfSteps = Math.abs(across || (corner - mouse.tile) / arena.width);
    const heading = stridesOf(arena).indexOf((corner - mouse.tile) / halfSteps);
    if (index === 0) mouse.heading = heading;
    while (mouse.heading !== heading) mouse.turn(Math.max(-2, Math.min(2, ((heading - mouse.heading + 12) % 8) - 4)));
    expect(mouse.move(halfSteps)).toBe(true);
  });
  return mouse.card;
}

test.each(['a', 'b', 'c'])('a mouse that follows the best routes of maze %s makes par', (key) => {
  const arena = arenaOf(planOf(micromouseSetup(key, true)));
  const [cheapest, fastest] = [parRoute(arena)!, fastestRoute(arena, DEFAULT_ROBOT)!];
  expect(bestRunCost(drive(arena, cheapest.corners).stats())).toBe(cheapest.cost);
  expect(drive(arena, fastest.corners).seconds).toBe(fastest.cost);
  expect(fastestRoute(arena, { ...DEFAULT_ROBOT, topSpeed: 0.5 })!.cost).toBeGreaterThan(fastest.cost);
});

test('a figure of the robot takes a point or a comma, and is above zero', () => {
  expect(['2.5', ' 0,7 ', '.5', '0', '-1', '1e3', ''].map(parseRobotFigure)).toEqual([
    2.5,
    0.7,
    0.5,
    null,
    null,
    null,
    null,
  ]);
});
