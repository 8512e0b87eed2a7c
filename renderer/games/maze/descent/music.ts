import type { Tune } from '../../../host/notation';

/** A falling line over a drone in D minor, with drops of water far above. */
export const DARK_TUNE: Tune = {
  stepSeconds: 0.46,
  brightness: 1500,
  voices: [
    {
      wave: 'triangle',
      volume: 0.38,
      ring: 1.6,
      notes: `D2 - - - - - - - | C2 - - - - - - - | A#1 - - - - - - - | A1 - - - - - C#2 -`,
    },
    {
      wave: 'sine',
      volume: 0.2,
      ring: 1.1,
      notes: `. A3 . F3 . E3 D3 . | . G3 . E3 . D3 C3 . | . F3 . D3 . A3 F3 . | . E3 . C#3 . E3 A3 .`,
    },
    {
      wave: 'sine',
      volume: 0.24,
      ring: 2,
      notes: `A5 . . . . . F5 . | . . . E5 . . . . | D5 . . . F5 . . . | . . E5 . . . . . |
              . . D6 . . . A5 . | . . . . G5 . . . | . A#5 . . . . F5 . | E5 . . . C#5 . . .`,
    },
  ],
};

/** For the floors with a hunter: a heartbeat, under a line that leans on the semitone. */
export const HUNTED_TUNE: Tune = {
  stepSeconds: 0.23,
  brightness: 1300,
  voices: [
    { wave: 'sine', volume: 0.46, ring: 0.12, notes: `D2 D2 . . . . . .` },
    {
      wave: 'triangle',
      volume: 0.24,
      ring: 1.2,
      notes: `D3 - - - - - - - - - - - D#3 - - - | D3 - - - - - - - A#2 - - - A2 - - -`,
    },
    {
      wave: 'sine',
      volume: 0.22,
      ring: 1.7,
      notes: `. . . . A4 . . . . . A#4 . . . . . | . . . . F5 . . . D#5 . . . D5 . . . |
              . . . . A5 . . . . . G#5 . . . . . | . . G4 . . . A#4 . . . . . C#5 . . .`,
    },
  ],
};
