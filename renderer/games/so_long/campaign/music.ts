import type { Tune } from '../../../platform/sound/tune';

/** The forest's walk, come home in D major. */
export const ENDING_TUNE: Tune = {
  scale: 'D E F# G A B C#',
  stepSeconds: 0.28,
  stepsPerBar: 6,
  band: { lead: 'brass', second: 'bell', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - 5 - 8', harmony: '1 5 8 10 8 5', drums: 'K . h S . h' },
    contrast: { bass: '1 - - - - 5', harmony: '8 . 5 . 10 .', drums: 'T . . h . h' },
  },
  theme: {
    chords: 'D A G D Bm G Em A',
    melody: `A4 - D5 E5 - F#5 | E5 - C#5 A4 - - | B4 - D5 G5 - B5 | A5 - - - . . |
             B5 - A5 F#5 - D5 | G5 - F#5 E5 - D5 | E5 - G5 B5 - G5 | A5 - - - . .`,
  },
  answer: {
    chords: 'D A G Bm G D A D',
    melody: `A4 - D5 F#5 - A5 | A5 - E5 C#5 - E5 | D5 - G5 B5 - G5 | F#5 - - D5 - . |
             B5 - A5 G5 - B5 | A5 - F#5 D5 - F#5 | E5 - A5 G5 - E5 | D5 - - - . .`,
  },
  bridge: {
    chords: 'Bm F#m G D Em Bm G A',
    melody: `. . . B4 C#5 D5 | C#5 - - A4 - - | . . . G5 F#5 G5 | A5 - - F#5 - - |
             . . . E5 F#5 G5 | F#5 - - D5 - B4 | D5 E5 G5 B5 A5 G5 | E5 - - - - .`,
  },
  interlude: {
    chords: 'G D Em Bm G D Em A',
    melody: `G4 - - B4 - - | A4 - - - . . | G4 - - E4 - - | F#4 - - - . . |
             G4 - B4 D5 - - | D5 - A4 F#4 - - | G4 - B4 E5 - D5 | C#5 - - - . .`,
  },
};
