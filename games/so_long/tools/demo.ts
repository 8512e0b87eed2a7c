import type { Demo } from '../../core/definition';
import { randomMapTitle } from '../random-maps';
import type { Level } from '../rules/v1/level';
import { randomSetup } from '../rules/v1/random-map';
import { soLongRules, type State } from '../rules/v1/rules';
import { routeWalker } from './route';
import { solve } from './solver/solve';

export function soLongDemo(key: string): Demo<Level, State> {
  const setup = randomSetup(key, 'medium', true);
  // With so few gems the proof is instant, and needs no clock.
  const { route } = solve(soLongRules.load(setup), { budgetMs: Infinity, now: () => 0 });
  return { setup, title: randomMapTitle({ kind: 'ordinary', difficulty: 'medium', key }), bot: routeWalker(route) };
}
