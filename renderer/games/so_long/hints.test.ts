import { expect, it } from 'vitest';
import { Playthrough } from '../../../games/core/playthrough';
import { soLongRules, soLongSetup } from '../../../games/so_long/rules/v1/rules';
import { routeWalker } from '../../../games/so_long/tools/route';
import { routesOf } from '../../../games/so_long/tools/routes';
import { Hints } from './hints';

it.each([
  ['shrinks as it is followed', 'RL', [11, 10, 9, 10, 11, 12, 13, 14]],
  ['goes when the hero strays', 'RD', []],
])('a hint starts where the hero stands, and %s', async (_name, walk, left) => {
  const setup = soLongSetup(['11111111', '1C0P0CE1', '10000001', '11111111']);
  const run = new Playthrough(soLongRules, setup, routeWalker(walk));
  const hints = new Hints(
    run,
    async (after) => routesOf(setup).solve({ budgetMs: Infinity, now: () => 0, after }).route,
  );
  run.skipTo(1);
  await hints.request();
  expect(hints.path).toEqual([12, 11, 10, 9, 10, 11, 12, 13, 14]);
  run.skipTo(100);
  hints.follow();
  expect(hints.path).toEqual(left);
});
