import { expect, test } from 'vitest';
import { newRound } from '../../../core/arena/arena-mode';
import { ACTION } from '../../../core/arena/round';
import { siege } from '../mode';
import { bombard, fireRow, landRows } from './attacks';
import { COLUMNS, DEADLY_ROW } from './state';

function tickWith(...scores: number[]) {
  const level = siege.rules.load(
    newRound(
      'blockout',
      siege,
      'key',
      scores.map(() => ({ bot: 'weak' })),
    ),
  );
  return { level, state: { ...siege.rules.start(level), scores }, events: [] };
}
const waiting = ({ state }) => state.fields.map((field) => field.waiting.length);

test('a row goes to the leading rival, waits for its warning, and is cancelled by their own combo', () => {
  const tick = tickWith(90, 10, 50);
  fireRow(tick, 0);
  fireRow(tick, 0);
  expect(waiting(tick)).toEqual([0, 0, 2]);
  fireRow(tick, 2);
  for (let ticks = 1; ticks < tick.level.revision.warningTicks; ticks++) landRows(tick, 2);
  expect(waiting(tick)).toEqual([0, 0, 1]);
  landRows(tick, 2);
  expect(tick.events.at(-1)).toEqual({ type: 'land', seat: 2, from: 0 });
});

test('whoever is buried pays their attacker, and scores by dropping bricks on a rival', () => {
  const tick = tickWith(100, 0);
  Object.assign(tick.state.fields[0], { attacker: 1 }).cells[DEADLY_ROW * COLUMNS] = 1;
  landRows(tick, 0);
  expect(tick.state.scores).toEqual([92, 8]);
  bombard(tick, 0, ACTION);
  expect([tick.state.scores[0], tick.events.at(-1)]).toMatchObject([93, { type: 'drop', seat: 1, from: 0 }]);
});
