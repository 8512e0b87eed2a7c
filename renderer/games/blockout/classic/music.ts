import type { Tune } from '../../../platform/sound/tune';

/** A steady pulse in F sharp minor. */
export const TUNE: Tune = {
  scale: 'F# G# A B C# D E',
  stepSeconds: 0.23,
  stepsPerBar: 8,
  band: { lead: 'flute', second: 'chip', harmony: 'chip', bass: 'growl' },
  grooves: {
    main: { bass: '1 . 1 8 . 1 5 .', harmony: '. 5 8 . 10 . 8 5', drums: 'K . h . S . h h' },
    contrast: { bass: '1 - . 1 - . 5 8', harmony: '8 . 5 10 . 5 8 .', drums: 'K . h K . h S h' },
  },
  theme: {
    chords: 'F#m D A E F#m D A E',
    melody: `F#5 - - C#5 - - A4 B4 | A4 - - D5 - - F#5 - | E5 - - C#5 - - A5 - | G#5 - - - E5 - . . |
             A5 - - G#5 - - F#5 - | F#5 - - A5 - - D5 - | C#5 - E5 - A4 - C#5 - | B4 - - - G#4 - B4 -`,
  },
  answer: {
    chords: 'F#m D Bm C#m D E C#m F#m',
    melody: `F#5 - - C#5 - - F#5 G#5 | A5 - - F#5 - - D5 - | B5 - - F#5 - - D5 F#5 | G#5 - - - E5 - . . |
             F#5 A5 - F#5 D5 - E5 F#5 | G#5 B5 - G#5 E5 - F#5 G#5 | E5 - - C#5 - - G#4 - | F#4 - - - - - . .`,
  },
  bridge: {
    chords: 'D E A F#m Bm C#m D E',
    melody: `. D5 D5 E5 F#5 - D5 - | . E5 E5 F#5 G#5 - E5 - | A5 - E5 - C#5 - E5 - | F#5 - - - . . . . |
             . B4 B4 C#5 D5 - F#5 - | . C#5 C#5 D5 E5 - G#5 - | A5 - F#5 - A5 - B5 A5 | G#5 - - - - - . .`,
  },
  interlude: {
    chords: 'Bm F#m Bm F#m D A E C#m',
    melody: `B4 - - - - - D5 - | C#5 - - - . . . . | F#4 - - - - - B4 - | A4 - - - . . . . |
             A4 - - D5 - - F#5 - | E5 - - - C#5 - - - | B4 - - E5 - - G#4 - | C#5 - - - . . E5 -`,
  },
};
