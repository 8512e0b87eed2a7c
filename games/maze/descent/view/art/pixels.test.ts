import { expect, test } from 'vitest';
import { INKS, PIXELS } from './pixels';

test.each(Object.entries(PIXELS))('the sprite %s is a rectangle of known inks', (_name, pixels) => {
  expect(new Set(pixels.split(' ').map((row) => row.length)).size).toBe(1);
  expect(pixels.match(/[^. ]/g).filter((ink) => !INKS[ink])).toEqual([]);
});
