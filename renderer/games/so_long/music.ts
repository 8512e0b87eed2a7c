import type { Tune } from '../../host/notation';

/** A lilting walk in D Dorian, six steps to the bar. */
export const TUNE: Tune = {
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
};
