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
