import type { Demo } from '../../../core/mode';
import { randomMapTitle } from '../rules/random/random-maps';
import type { Level } from '../rules/level';
import { randomSetup } from '../rules/random/random-map';
import type { State } from '../rules/rules';
import { routeWalker } from '../rules/route';
import { routesOf } from '../solver/routes';

export function soLongDemo(key: string): Demo<Level, State> {
  const setup = randomSetup(key, 'medium', true);
  // With so few gems the proof is instant.
  const { route } = routesOf(setup).solve();
  return { setup, title: randomMapTitle({ kind: 'ordinary', difficulty: 'medium', key }), bot: routeWalker(route!) };
}
