import { expect, test } from 'vitest';
import { chordTone, readBars, readPitch } from './notation';

test('words are held, rested between, and may halve the step', () => {
  expect(readBars('A4 - | . . K h', 2)).toEqual([
    { text: 'A4', step: 0, steps: 2 },
    { text: 'K', step: 3, steps: 0.5 },
    { text: 'h', step: 3.5, steps: 0.5 },
  ]);
});

test('notes and chords are read as pitches', () => {
  expect(['A4', 'C#3', 'Bb2'].map(readPitch)).toEqual([69, 49, 46]);
  expect(['1', '3', '5', '8', '10'].map((tone) => chordTone('F#m', tone, 48))).toEqual([54, 57, 61, 66, 69]);
});

test('a slip of the pen is named', () => {
  expect(() => readBars('A4 - | A4 - -', 2)).toThrow('"A4 - -" does not fill 2 steps');
  expect(() => readPitch('H4')).toThrow('"H4"');
  expect(() => chordTone('C', '7', 48)).toThrow('"7"');
});
