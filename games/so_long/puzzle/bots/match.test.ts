import { expect, test } from 'vitest';
import { STRENGTHS } from '../../../core/match';
import { Playthrough } from '../../../core/playthrough';
import { soLongRules, type State } from '../rules/rules';
import { bonusSetup, soLongSetup } from '../rules/revisions';
import { routeWalker } from '../rules/route';
import { routesOf } from '../solver/routes';
import { botRoute } from './bot-route';
import { movesAhead } from './lead';

const ROWS = ['11111111', '1P0C0CE1', '10000001', '11111111'];

function after(route: string, isBonus: boolean): State {
  const playthrough = isBonus
    ? new Playthrough(soLongRules, bonusSetup(ROWS.join('\n')), routeWalker(route))
    : new Playthrough(soLongRules, soLongSetup(ROWS), routeWalker(route));
  playthrough.skipTo(1000);
  return playthrough.state;
}

test.each([
  ['speed alone is no lead', 'RRRR', 'R', 0],
  ['a gem that cost fewer moves is', 'RR', 'DRRUR', 2],
  ['so is one that the other is late for', 'RR', 'DRRRR', 3],
  ['the slower player may lead', 'RR', 'DRRURR', 2],
  ['the exit is the last split', 'RRRRR', 'RRRRDRU', 2],
])('%s', (_name, own, other, ahead) => {
  for (const isBonus of [false, true]) {
    expect(movesAhead(2, after(own, isBonus), after(other, isBonus))).toBe(ahead);
    expect(movesAhead(2, after(other, isBonus), after(own, isBonus))).toBe(0 - ahead);
  }
});

test.each(STRENGTHS)('the %s bot wins a corridor with no room to stray', (strength) => {
  const setup = soLongSetup(['11111', '1PCE1', '11111']);
  expect(routesOf(setup).wins(botRoute({ setup, strength }))).toBe(true);
});

test('a bot has no route on a map that cannot be won', () => {
  expect(botRoute({ setup: bonusSetup('1111111\n1PCB0E1\n1111111'), strength: 'weak' })).toBe('');
});
