import { describe, expect, test } from 'vitest';
import { arrange } from '../platform/sound/arrangement';
import { chordTone, readBars, readPitch, wordsOf } from '../platform/sound/notation';
import type { Tune } from '../platform/sound/tune';

const files = import.meta.glob<Record<string, Tune | Record<string, Tune>>>('../games/**/music.ts', { eager: true });
const tunes = Object.entries(files).flatMap(([file, exported]) =>
  Object.entries(exported).flatMap(([name, value]): [string, Tune][] =>
    'scale' in value ? [[`${file} ${name}`, value as Tune]] : Object.entries(value),
  ),
);

describe.each(tunes)('%s', (_name, tune) => {
  const score = arrange(tune);
  const sections = [tune.theme, tune.answer, tune.bridge, tune.interlude];

  test('plays for 90 seconds, in which no eight bars come twice even at its calmest', () => {
    expect(score.length * tune.stepSeconds).toBeGreaterThanOrEqual(90);
    const steps = score.map((notes) =>
      JSON.stringify(notes.filter(({ layer }) => layer === 'melody' || layer === 'bass')),
    );
    const twice = [...steps, ...steps];
    const stretches = steps.map((_, first) => twice.slice(first, first + 8 * tune.stepsPerBar).join());
    expect(new Set(stretches).size).toBe(steps.length);
  });

  test('has a chord to each bar, and a melody whose bars mostly begin on it', () => {
    for (const section of sections) {
      const chords = wordsOf(section.chords);
      expect(section.melody.split('|')).toHaveLength(chords.length);
      const strangers = readBars(section.melody, tune.stepsPerBar).filter(({ text, step }) => {
        const chord = chords[step / tune.stepsPerBar];
        return chord && ['1', '3', '5'].every((tone) => chordTone(chord, tone, 0) % 12 !== readPitch(text) % 12);
      });
      expect(strangers.length).toBeLessThanOrEqual(1);
    }
  });

  test('stays in its scale and in range', () => {
    const scale = wordsOf(tune.scale).map((name) => readPitch(`${name}4`) % 12);
    const pitches = score.flat().flatMap(({ voice }) => ('pitch' in voice ? [voice.pitch] : []));
    expect(pitches.filter((pitch) => !scale.includes(pitch % 12))).toEqual([]);
    expect(Math.min(...pitches)).toBeGreaterThanOrEqual(readPitch('C2'));
    expect(Math.max(...pitches)).toBeLessThanOrEqual(readPitch('E6'));
  });
});
