import { expect, test } from 'vitest';
import { bindingsOf, SIDE_BINDINGS, withSeat } from './seating';

test('the two sides share no key but the pause, and neither has a hint', () => {
  const [left, right] = SIDE_BINDINGS.map((bindings) => Object.values(bindings).flat());
  expect(left.filter((code) => right.includes(code))).toEqual(['Space']);
  expect(SIDE_BINDINGS.flatMap(({ hint }) => hint)).toEqual([]);
});

test('against a bot a person has both sets of keys', () => {
  expect(bindingsOf([{ name: 'ana' }, { bot: 'weak' }], 0).up).toEqual(['KeyW', 'ArrowUp']);
  expect(bindingsOf([{ name: 'ana' }, { name: 'bea' }], 0).up).toEqual(['KeyW']);
});

test('a pad and the mouse have one holder, and taking the other’s name swaps the two', () => {
  const seats = [{ name: 'ana', pad: 1, mouse: true }, { name: 'bea' }];
  expect(withSeat(seats, 1, { name: 'bea', pad: 1 })[0]).toEqual({ name: 'ana', mouse: true });
  expect(withSeat(seats, 1, { name: 'bea', mouse: true })[0]).toEqual({ name: 'ana', pad: 1, mouse: false });
  expect(withSeat(seats, 1, { name: 'ana' }).map(({ name }) => name)).toEqual(['bea', 'ana']);
});
