export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  readonly volume: number;
  /** How long a note rings on after its written length, in seconds. */
  readonly ring: number;
  /** One word to a step: a note, `-` to hold it, or `.` to rest. `|` only marks bars. A short voice repeats. */
  readonly notes: string;
}

export interface Tune {
  readonly stepSeconds: number;
  /** Overtones above this many hertz are softened. */
  readonly brightness: number;
  readonly voices: readonly Voice[];
}

const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export interface Note {
  readonly step: number;
  steps: number;
  readonly hertz: number;
}

/** Reads a voice's `notes`. */
export function readVoice(notation: string): { notes: Note[]; steps: number } {
  const words = notation.split(/[\s|]+/).filter(Boolean);
  const notes: Note[] = [];
  words.forEach((word, step) => {
    if (word === '-') notes.at(-1)!.steps++;
    if (word === '-' || word === '.') return;
    const semitones = SEMITONES_FROM_A[word[0]!]! + Number(word[1] === '#') + 12 * (Number(word.at(-1)) - 4);
    notes.push({ step, steps: 1, hertz: 440 * 2 ** (semitones / 12) });
  });
  return { notes, steps: words.length };
}
