import type { Tune } from '../../../platform/sound/tune';

/** Slow bells that wander in E minor. */
export const TUNE: Tune = {
  scale: 'E F# G A B C D',
  stepSeconds: 0.33,
  stepsPerBar: 8,
  band: { lead: 'bell', second: 'flute', harmony: 'marimba', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - - - - 5 -', harmony: '. 5 8 10 . 5 8 .', drums: 'K . h . T . h h' },
    contrast: { bass: '1 - - 5 - - 8 -', harmony: '8 . 5 . 10 . 5 .', drums: 'T . h T . h . h' },
  },
  theme: {
    chords: 'Em C Am Bm Em C Am D',
    melody: `B5 - . . G5 - . F#5 | E5 - - - . . . . | C5 - . E5 - . A5 - | F#5 - - - D5 - . . |
             . . G5 - B5 - D6 B5 | G5 - - - . . E5 - | E5 - . . A5 - G5 - | F#5 - - D5 - - . .`,
  },
  answer: {
    chords: 'Em G D Am C Am Bm Em',
    melody: `B5 - . . G5 A5 B5 - | D6 - - - B5 - . . | A5 - . . F#5 G5 A5 - | C6 - - - A5 - . . |
             G5 - . E5 - . C5 - | E5 - . C5 - . A4 - | B4 - D5 - F#5 - D5 - | E5 - - - - - . .`,
  },
  bridge: {
    chords: 'G D Em Bm C G Am Bm',
    melody: `G4 A4 B4 D5 - - B4 - | A4 - - - F#4 - . . | G4 B4 E5 G5 - - E5 - | F#5 - - - D5 - . . |
             E5 D5 C5 G4 - - C5 - | D5 C5 B4 G4 - - B4 - | C5 - E5 - A5 - G5 - | F#5 - - - - - . .`,
  },
  interlude: {
    chords: 'Am Em Am Em C D C Bm',
    melody: `A4 - - - . . E5 - | . . B4 - - - . . | C5 - - - . . A5 - | . . G5 - - - . . |
             E5 - - - . . G4 - | . . A4 - D5 - . . | C5 - - - E5 - - - | B4 - - - . . . .`,
  },
};
