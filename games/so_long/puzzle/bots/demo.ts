import type { Demo } from '../../../core/definition';
import { randomMapTitle } from '../random/random-maps';
import type { Level } from '../rules/ordinary-level';
import { randomSetup } from '../random/random-map';
import { soLongRules, type State } from '../rules/ordinary-rules';
import { routeWalker } from '../rules/route';
import { solve } from '../../solver/ordinary/solve';

export function soLongDemo(key: string): Demo<Level, State> {
  const setup = randomSetup(key, 'medium', true);
  // With so few gems the proof is instant, and needs no clock.
  const { route } = solve(soLongRules.load(setup), { budgetMs: Infinity, now: () => 0 });
  return { setup, title: randomMapTitle({ kind: 'ordinary', difficulty: 'medium', key }), bot: routeWalker(route) };
}
