import type { Zone } from '../../../games/blockout/rules/v2/catalogue';
import type { Tune } from '../../host/notation';

/** A steady pulse in F sharp minor, eight steps to the bar. */
export const TUNE: Tune = {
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
};

export const ZONE_TUNES: Readonly<Record<Zone['id'], Tune>> = {
  /** A work song in G major. */
  quarry: {
    stepSeconds: 0.21,
    brightness: 1900,
    voices: [
      {
        wave: 'triangle',
        volume: 0.42,
        ring: 0.06,
        notes: `G2 . D3 . G2 . D3 . | C3 . G3 . C3 . G3 . | E2 . B2 . E2 . B2 . | D2 . A2 . D3 . F#2 .`,
      },
      {
        wave: 'square',
        volume: 0.07,
        ring: 0.05,
        notes: `. B3 . D4 . B3 . D4 | . C4 . E4 . C4 . E4 | . B3 . E4 . B3 . G4 | . A3 . D4 . A3 . F#4`,
      },
      {
        wave: 'triangle',
        volume: 0.32,
        ring: 0.25,
        notes: `G4 - B4 D5 - - B4 D5 | E5 - - G5 E5 - C5 - | B4 - E5 - G5 - F#5 E5 | D5 - - - A4 - . . |
                G5 - D5 B4 - - D5 G5 | A5 - G5 E5 - - C5 E5 | G5 - E5 - B4 - G4 B4 | A4 - - F#4 G4 - . . |
                . . . . . . . . | . . . . E5 D5 C5 . | . . . . . . . . | . . . . A4 B4 D5 .`,
      },
    ],
  },
  /** A slow sway in D Dorian, six steps to the bar. */
  roots: {
    stepSeconds: 0.25,
    brightness: 1200,
    voices: [
      {
        wave: 'sine',
        volume: 0.45,
        ring: 0.3,
        notes: `D2 - - A2 - - | G2 - - D3 - - | F2 - - C3 - - | C2 - - G2 - -`,
      },
      {
        wave: 'triangle',
        volume: 0.16,
        ring: 0.35,
        notes: `D4 F4 A4 E4 F4 A4 | D4 G4 B4 D4 G4 A4 | C4 F4 A4 C4 F4 G4 | C4 E4 G4 D4 E4 G4`,
      },
      {
        wave: 'sine',
        volume: 0.28,
        ring: 0.6,
        notes: `A5 - - F5 - E5 | D5 - - B4 - - | C5 - F5 A5 - G5 | E5 - - - . . |
                F5 - E5 D5 - A5 | B5 - - G5 - - | A5 - F5 C5 - D5 | E5 - - D5 - - |
                . . . . . . | . . . B5 - . | . . . . . . | . . . G5 - .`,
      },
    ],
  },
  /** Wheels on rails, in E minor. */
  mine: {
    stepSeconds: 0.16,
    brightness: 1600,
    voices: [
      {
        wave: 'sawtooth',
        volume: 0.18,
        ring: 0.03,
        notes: `E2 . E2 E2 G2 . E2 E2 | E2 . E2 E2 A2 . A#2 B2 | C2 . C2 C2 G2 . C2 C2 | B1 . B1 B1 F#2 . A2 B2`,
      },
      {
        wave: 'square',
        volume: 0.05,
        ring: 0.02,
        notes: `. . B5 . . . B5 B5`,
      },
      {
        wave: 'square',
        volume: 0.11,
        ring: 0.15,
        notes: `E4 - - G4 - - B4 - | A#4 A4 G4 - E4 - . . | G4 - - C5 - - E5 - | D#5 - B4 - F#4 - . . |
                E5 - - D5 - - B4 - | D5 B4 A4 - G4 - A4 - | G4 - E4 - C5 - B4 A4 | B4 - - - - - . . |
                . . . . . . . . | . . . . E5 - G5 - | . . . . . . . . | . . . . F#5 - D#5 -`,
      },
    ],
  },
  /** Bells in a great hall, in C minor. */
  vault: {
    stepSeconds: 0.27,
    brightness: 2600,
    voices: [
      {
        wave: 'triangle',
        volume: 0.38,
        ring: 0.5,
        notes: `C2 - - - - - G2 - | G#2 - - - - - D#2 - | F2 - - - - - C3 - | G2 - - - B2 - D3 -`,
      },
      {
        wave: 'sine',
        volume: 0.15,
        ring: 0.8,
        notes: `C5 G4 D#5 G4 D5 G4 C5 G4 | C5 G#4 D#5 G#4 F5 G#4 D#5 G#4 | C5 F4 G#4 F4 D5 F4 C5 F4 | B4 G4 D5 G4 F5 G4 D5 B4`,
      },
      {
        wave: 'sine',
        volume: 0.22,
        ring: 1.1,
        notes: `G5 . . . . . C6 . | D#6 . . . C6 . . . | G#5 . . . . . F5 . | G5 . . . . . . . |
                C6 . . D6 D#6 . . . | C6 . . . G#5 . . . | F5 . . G#5 D6 . C6 . | B5 . . . . . . .`,
      },
    ],
  },
  /** A chase in A Phrygian. */
  core: {
    stepSeconds: 0.135,
    brightness: 2000,
    voices: [
      {
        wave: 'sawtooth',
        volume: 0.2,
        ring: 0.03,
        notes: `A1 A2 A1 A1 A2 A1 A#1 A#2 | A1 A2 A1 A1 A2 A1 G2 E2 | F2 F3 F2 F2 F3 F2 G2 G3 | A#1 A#2 A#1 A#1 A#2 A#1 G2 A#2`,
      },
      {
        wave: 'square',
        volume: 0.06,
        ring: 0.06,
        notes: `E4 . A4 E4 . A4 F4 . | E4 . A4 E4 . C5 A4 . | F4 . A4 F4 . C5 G4 . | F4 . A#4 F4 . D5 A#4 .`,
      },
      {
        wave: 'sawtooth',
        volume: 0.12,
        ring: 0.2,
        notes: `A4 - - - - - A#4 - | C5 - - A#4 A4 - - - | F5 - - - E5 - D5 - | D5 - - - A#4 - - - |
                E5 - - - - - F5 - | A5 - - G5 E5 - - - | F5 - A5 - C6 - A#5 A5 | A#5 - - - F5 - D5 - |
                A5 - - - - - - - | . . . . . . . . | . . . . C5 - D5 - | F5 - D5 - A#4 - G4 -`,
      },
    ],
  },
};
