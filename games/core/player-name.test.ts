import { expect, test } from 'vitest';
import { foldName, nameProblem } from './player-name';

const ASCII = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

test.each([...ASCII, 'João', 'Даниил', 'हिन्दी', '  padded  ', 'x'.repeat(32), '𝒜'.repeat(32)])('allows %j', (name) => {
  expect(nameProblem(name)).toBeNull();
});

test.each([
  ['', 'name-empty'],
  ['   ', 'name-empty'],
  ['x'.repeat(33), 'name-too-long'],
  ['two words', 'name-space'],
  ['no\u00a0break', 'name-space'],
  ['a\nb', 'name-control'],
  ['a\u007fb', 'name-control'],
  ['a\u202eb', 'name-control'],
  ['\u3164', 'name-control'],
  ['a€', 'name-character'],
])('refuses %j', (name, code) => {
  expect(nameProblem(name)?.code).toBe(code);
});

test.each([
  ['ANA', 'ana'],
  ['ДАНИИЛ', 'даниил'],
  ['Joa\u0303o', 'JOÃO'],
  ['Straße', 'STRASSE'],
])('%s and %s are one name', (one, other) => {
  expect(foldName(one)).toBe(foldName(other));
});
