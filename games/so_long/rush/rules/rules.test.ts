import { expect, test } from 'vitest';
import { newRound } from '../../../core/arena/arena-mode';
import { ACTION, packInputs } from '../../../core/arena/round';
import { standingAt } from '../../../core/arena/walker';
import { RIGHT } from '../../../core/direction';
import { rush } from '../mode';
import { hit } from './hits';

function tickWith(...scores: number[]) {
  const level = rush.rules.load(
    newRound(
      'so_long',
      rush,
      'key',
      scores.map(() => ({ bot: 'weak' })),
    ),
  );
  return { level, state: { ...rush.rules.start(level), scores, gems: [] }, events: [] };
}

test('being caught spills gems for the others, never the round, and cannot happen twice at once', () => {
  const tick = tickWith(40, 0);
  hit(tick, 0, 'enemy', null);
  hit(tick, 0, 'enemy', null);
  expect([tick.state.scores, tick.state.gems.length, rush.rules.isOver(tick.state)]).toEqual([[37, 0], 3, false]);
});

test('a shove costs a rival beside you a gem, and has to recharge', () => {
  const { level, state } = tickWith(0, 5);
  Object.assign(state.heroes[1], standingAt(state.heroes[0].tile, RIGHT));
  const events = [];
  for (let tick = 0; tick < 10; tick++) rush.rules.step(level, state, packInputs([ACTION, 0]), events);
  expect([state.scores[1], events.filter(({ type }) => type === 'shove').length]).toEqual([4, 1]);
});
