/** In semitones, as MIDI counts them: 60 is C4. */
export type Pitch = number;

export interface Word {
  readonly text: string;
  /** Where it begins and how long it is held, in steps. */
  readonly step: number;
  steps: number;
}

const SEMITONES_FROM_C: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '': 0, '#': 1, b: -1 };
/** The semitones from a chord's root to its third and its fifth. */
const TRIADS: Readonly<Record<string, readonly [number, number]>> = { '': [4, 7], m: [3, 7], dim: [3, 6] };

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

function readName(word: string, ending: RegExp): { semitones: number; rest: string } {
  const [, letter, accidental = '', rest = ''] = /^([A-G])([#b]?)(.*)$/.exec(word) ?? [];
  if (!letter || !ending.test(rest)) throw new Error(`"${word}" is neither a note nor a chord here`);
  return { semitones: SEMITONES_FROM_C[letter]! + ACCIDENTALS[accidental]!, rest };
}

/** Reads a note such as `F#4` or `Bb2`. */
export function readPitch(word: string): Pitch {
  const { semitones, rest } = readName(word, /^\d$/);
  return semitones + 12 * (Number(rest) + 1);
}

/** Moves a pitch into the octave that begins at `lowest`. */
export function above(lowest: Pitch, pitch: Pitch): Pitch {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}

/** A tone (1, 3, 5, 8 or 10) of a chord such as `Bb`, `F#m` or `Bdim`, whose root is in the octave from `lowest`. */
export function chordTone(chord: string, tone: string, lowest: Pitch): Pitch {
  const { semitones, rest } = readName(chord, /^(m|dim)?$/);
  const [third, fifth] = TRIADS[rest]!;
  const interval = { 1: 0, 3: third, 5: fifth, 8: 12, 10: 12 + third }[tone];
  if (interval === undefined) throw new Error(`"${tone}" is no tone of a chord`);
  return above(lowest, semitones) + interval;
}

/** Reads bars parted by `|`. A bar has a word to each step or to each half step: `-` holds the last, and `.` rests. */
export function readBars(notation: string, stepsPerBar: number): Word[] {
  const words: Word[] = [];
  notation.split('|').forEach((bar, number) => {
    const texts = wordsOf(bar);
    const steps = stepsPerBar / texts.length;
    if (steps !== 1 && steps !== 0.5) throw new Error(`The bar "${bar.trim()}" does not fill ${stepsPerBar} steps`);
    texts.forEach((text, index) => {
      if (text === '-') words.at(-1)!.steps += steps;
      else if (text !== '.') words.push({ text, step: number * stepsPerBar + index * steps, steps });
    });
  });
  return words;
}
