import type { GameId } from '../games/core/game';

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

export const TUNES: Readonly<Record<GameId, Tune>> = {
  // A lilting walk in D Dorian, six steps to the bar.
  so_long: {
    stepSeconds: 0.3,
    brightness: 2400,
    voices: [
      {
        wave: 'triangle',
        volume: 0.5,
        ring: 0.35,
        notes: `A4 - D5 E5 - F5 | E5 - C5 G4 - - | B4 - D5 G5 - E5 | D5 - - - . . |
                C5 - F5 A5 - G5 | E5 - G5 C5 - D5 | E5 - B4 C5 - B4 | A4 - - - . . |
                . . . F5 E5 D5 | G5 - - E5 - - | . . . D5 B4 D5 | A5 - - F5 - - |
                A5 - G5 F5 - C5 | E5 - D5 C5 - G4 | B4 - C5 E5 - C5 | D5 - - - . .`,
      },
      {
        wave: 'sine',
        volume: 0.34,
        ring: 0.5,
        notes: `D3 A3 D4 F4 D4 A3 | C3 G3 C4 E4 C4 G3 | G2 D3 G3 B3 G3 D3 | D3 A3 D4 F4 D4 A3 |
                F2 C3 F3 A3 F3 C3 | C3 G3 C4 E4 C4 G3 | E3 B3 E4 G4 E4 B3 | A2 E3 A3 E4 A3 E3`,
      },
    ],
  },
  // A steady pulse in F sharp minor, eight steps to the bar.
  blockout: {
    stepSeconds: 0.24,
    brightness: 1500,
    voices: [
      {
        wave: 'sawtooth',
        volume: 0.2,
        ring: 0.04,
        notes: `F#2 . F#2 F#3 . F#2 E3 . | D2 . D2 D3 . D2 A2 . | A2 . A2 A3 . A2 E3 . | E2 . E2 E3 . E2 G#2 B2`,
      },
      {
        wave: 'square',
        volume: 0.08,
        ring: 0.1,
        notes: `. C#4 F#4 . A4 . F#4 C#4 | . D4 F#4 . A4 . F#4 D4 | . C#4 E4 . A4 . E4 C#4 | . B3 E4 . G#4 . E4 B3`,
      },
      {
        wave: 'triangle',
        volume: 0.36,
        ring: 0.4,
        notes: `. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . E5 - |
                F#5 - - C#5 - - A4 B4 | C#5 - - D5 - - A4 - | E5 - - C#5 - - A5 - | G#5 - - - E5 - . . |
                A5 - - G#5 - - F#5 - | F#5 - - A5 - - D5 - | C#5 - E5 - A4 - C#5 - | B4 - - - G#4 - B4 - |
                A4 - - C#5 - - F#5 - | E5 - - D5 - - F#4 - | A4 - - - - - . . | . . . . . . . .`,
      },
    ],
  },
  // Slow bells over a drone in E minor.
  maze: {
    stepSeconds: 0.4,
    brightness: 2000,
    voices: [
      {
        wave: 'triangle',
        volume: 0.36,
        ring: 1.2,
        notes: `E2 - - - - - B2 - | C3 - - - - - G2 - | A2 - - - - - E3 - | B2 - - - - - D3 -`,
      },
      {
        wave: 'sine',
        volume: 0.2,
        ring: 0.9,
        notes: `. B3 F#4 G4 . B3 F#4 . | . B3 E4 G4 . B3 E4 . | . C4 E4 B4 . C4 E4 . | . D4 F#4 A4 . D4 F#4 .`,
      },
      {
        wave: 'sine',
        volume: 0.3,
        ring: 1.6,
        notes: `B5 . . . G5 . . F#5 | . . E5 . . . . . | C5 . . E5 . . B5 . | A5 . . . F#5 . . . |
                . . G5 . B5 . D6 . | B5 . . . . . G5 . | E5 . . . A5 . G5 . | F#5 . . D5 . . . .`,
      },
    ],
  },
};
