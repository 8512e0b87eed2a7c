import { expect, test } from 'vitest';
import { PadNumbers } from './pad-numbers';

const after = (...polls) => {
  const numbers = new PadNumbers();
  return polls.map((models) => numbers.update(models)).at(-1);
};

test('two pads that wake in the other order keep their numbers', () => {
  expect(after(['a', 'b'], [], ['b'], ['b', 'a'])).toEqual([1, 0]);
});

test('a pad that returns in another slot keeps its number, even beside its twin', () => {
  expect(after(['a', 'a'], [undefined, 'a'], [undefined, 'a', 'a'])).toEqual([undefined, 1, 0]);
});

test('twins that were both away are never taken for each other', () => {
  expect(after(['a', 'a'], [], ['a'], ['a', 'a'])).toEqual([2, 3]);
});
