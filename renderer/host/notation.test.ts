import { expect, test } from 'vitest';
import { readVoice } from './notation';

test('notes are held, rested between, and tuned to A', () => {
  expect(readVoice('A4 - . | C#3')).toEqual({
    steps: 4,
    notes: [
      { step: 0, steps: 2, hertz: 440 },
      { step: 3, steps: 1, hertz: expect.closeTo(138.59, 2) },
    ],
  });
});

const tunes = Object.entries(import.meta.glob('../games/*/music.ts', { eager: true })).flatMap(
  ([file, { TUNE, TUNES }]) => Object.entries(TUNES ?? { [file]: TUNE }),
);

test.each(tunes)('the voices of %s end together, so that the loop has no seam', (_game, tune) => {
  const voices = tune.voices.map((voice) => readVoice(voice.notes));
  const longest = Math.max(...voices.map((voice) => voice.steps));
  expect(voices.map((voice) => longest % voice.steps)).toEqual(voices.map(() => 0));
  expect(voices.flatMap((voice) => voice.notes).every(({ hertz }) => hertz > 60 && hertz < 2000)).toBe(true);
});
