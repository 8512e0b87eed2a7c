import { expect, it } from 'vitest';
import { Playthrough } from '../../../../games/core/playthrough';
import { rulesFor } from '../../../../games/core/registry';
import { mapSetup, soLongSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { soLongRules } from '../../../../games/so_long/puzzle/rules/rules';
import { hintAfter } from '../../../../games/so_long/puzzle/solver/advice';
import { routeWalker } from '../../../../games/so_long/puzzle/rules/route';
import { routesOf } from '../../../../games/so_long/puzzle/solver/routes';
import { Hints } from './hints';

it.each([
  ['shrinks as it is followed', 'RL', [10, 9, 10, 11, 12, 13, 14]],
  ['goes when the hero strays', 'RD', []],
])('a hint starts where the hero stands, and %s', async (_name, walk, left) => {
  const setup = soLongSetup(['11111111', '1C0P0CE1', '10000001', '11111111']);
  const run = new Playthrough(soLongRules, setup, routeWalker(walk));
  const hints = new Hints(
    run,
    async (after) => hintAfter(routesOf(setup), after),
    () => undefined,
  );
  const tiles = () => hints.legs.map(({ to }) => to);
  run.skipTo(1);
  await hints.request();
  expect(tiles()).toEqual([11, 10, 9, 10, 11, 12, 13, 14]);
  run.skipTo(100);
  hints.follow();
  expect(tiles()).toEqual(left);
});

it('a hint says when the position cannot be won, until the hero leaves it', async () => {
  const setup = mapSetup('1111111\n1PB0CE1\n1000111\n1000111\n1111111');
  const run = new Playthrough(rulesFor(setup), setup, routeWalker('RL'));
  const hints = new Hints(
    run,
    async () => ({ winnable: false, route: '', legs: [] }),
    () => undefined,
  );
  run.skipTo(1);
  await hints.request();
  expect(hints.status.getState()).toBe('hopeless');
  run.skipTo(100);
  hints.follow();
  expect(hints.status.getState()).toBeNull();
});

it.each([
  ['a way on', 'R', (setup) => async (after) => hintAfter(routesOf(setup), after), null, 1],
  ['that no way is left', 'R', () => async () => ({ winnable: false, route: '', legs: [] }), 'hopeless', 1],
  ['nothing', 'R', () => async () => ({ winnable: null, route: '', legs: [] }), 'stumped', 0],
  ['a caught hero to undo', 'D', () => () => Promise.reject(new Error('searched')), 'caught', 0],
])('a hint that tells %s costs the rank only if it helped', async (_name, walk, finder, status, cost) => {
  const setup = mapSetup('111111\n1P0CE1\n1X0001\n111111');
  const run = new Playthrough(rulesFor(setup), setup, routeWalker(walk));
  let helped = 0;
  const hints = new Hints(run, finder(setup), () => helped++);
  run.skipTo(100);
  await hints.request();
  expect([hints.status.getState(), helped]).toEqual([status, cost]);
});
