import { expect, test } from 'vitest';
import { daysOf, isDay, monthAfter, weekdayOf } from './days';

test('months have their own lengths, and turn over the year', () => {
  expect(['2027-02', '2028-02', '2027-12'].map((month) => daysOf(month).length)).toEqual([28, 29, 31]);
  expect([monthAfter('2027-01', -1), monthAfter('2027-03', -1)]).toEqual(['2026-12', '2027-02']);
  expect(['2027-03-01', '2027-03-07'].map(weekdayOf)).toEqual([0, 6]);
});

test('a key may look like a daily’s and name no day', () => {
  expect(['2027-03-01', '2027-02-30', 'bread', '1', ''].filter(isDay)).toEqual(['2027-03-01']);
});
