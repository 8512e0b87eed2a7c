import { expect, test, vi } from 'vitest';
import { seatsShown } from './looks';
import { withSeat } from './seating';

vi.mock('../../../platform/data/arcade', () => ({
  useArcade: { getState: () => ({ looks: ['ana', 'bea'].map((name) => ({ name, emblem: 'robot', colour: 'pink' })) }) },
}));

test('the mouse has one holder, and taking a name that is seated swaps the two', () => {
  const seats = [{ name: 'ana', mouse: true }, { name: 'bea' }, { bot: 'weak' }];
  expect(withSeat(seats, 1, { name: 'bea', mouse: true })[0]).toEqual({ name: 'ana', mouse: false });
  expect(withSeat(seats, 2, { name: 'ana' })).toMatchObject([{ bot: 'weak' }, { name: 'bea' }, { name: 'ana' }]);
});

test('no two seats share a name, a colour or an emblem, and the first person keeps their own', () => {
  const shown = seatsShown([{ bot: 'weak' }, { name: 'ana' }, { name: 'bea' }, { bot: 'weak' }]);
  expect(shown[1].appearance).toEqual({ emblem: 'robot', colour: 'pink' });
  for (const partOf of [({ name }) => name, ({ look }) => look.colour, ({ appearance }) => appearance.emblem])
    expect(new Set(shown.map(partOf)).size).toBe(4);
});
