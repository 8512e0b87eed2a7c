import type { Tune } from '../../host/notation';

/** Slow bells over a drone in E minor. */
export const TUNE: Tune = {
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
};
