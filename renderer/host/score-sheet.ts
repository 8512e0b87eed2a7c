const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export interface Note {
  readonly step: number;
  steps: number;
  readonly hertz: number;
}

/** Reads the notation of `assets/music.ts`. */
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
