import type { Tune } from '../../../platform/sound/tune';

/** A falling line over a drone in D minor, with drops of water far above. */
export const DARK_TUNE: Tune = {
  scale: 'D E F G A Bb C C#',
  stepSeconds: 0.4,
  stepsPerBar: 6,
  band: { lead: 'bell', second: 'flute', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - - - -', harmony: '. 8 . 5 . 3', drums: 'T . . . h .' },
    contrast: { bass: '1 - - - 5 -', harmony: '. . 10 . 8 5', drums: 'K . . h . h' },
  },
  theme: {
    chords: 'Dm C Bb A Dm Gm Bb A',
    melody: `A5 - . . F5 - | . . E5 - . . | D5 - . . F5 - | E5 - - - . . |
             D6 - . . A5 - | . . G5 - Bb5 - | F5 - . . D5 - | C#5 - - - . .`,
  },
  answer: {
    chords: 'Dm F Gm Dm Bb Gm A Dm',
    melody: `A5 - G5 F5 D5 - | . . C5 - F5 - | Bb5 - A5 G5 D5 - | F5 - - - . . |
             F5 - E5 D5 Bb4 - | . . D5 - G4 - | A4 - C#5 - E5 - | D5 - - - . .`,
  },
  bridge: {
    chords: 'F C Dm Am Bb F Gm A',
    melody: `F4 - A4 - C5 - | E5 - - - C5 - | D5 - F5 - A5 - | E5 - - - . . |
             D5 - F5 - Bb5 - | A5 - - G5 F5 - | G5 - D5 - Bb4 - | A4 - - - . .`,
  },
  interlude: {
    chords: 'Gm Dm Gm Dm Edim Bb A A',
    melody: `Bb4 - - - . . | . . . . A4 - | G4 - - - . . | . . . . F4 - |
             E4 - - G4 - - | Bb4 - - - . . | . . A4 - C#5 - | E5 - - - . .`,
  },
};

/** For the floors with a hunter: a heartbeat, under a line that leans on the semitone. */
export const HUNTED_TUNE: Tune = {
  scale: 'D Eb F G A Bb C C# E',
  stepSeconds: 0.25,
  stepsPerBar: 8,
  band: { lead: 'bell', second: 'reed', harmony: 'marimba', bass: 'bass' },
  grooves: {
    main: { bass: '1 1 . . . . . .', harmony: '. . . 5 . . 8 .', drums: 'K K . . . . h .' },
    contrast: { bass: '1 1 . . 1 1 . .', harmony: '. . 8 . . . 5 3', drums: 'K K . h T T . h' },
  },
  theme: {
    chords: 'Dm Eb Dm Eb Gm Dm Eb A',
    melody: `. . . . A4 - - - | Bb4 - - - . . . . | . . . . F5 - Eb5 D5 | Eb5 - - - . . . . |
             . . G5 - - - D5 - | F5 - - - A4 - . . | G4 - - - Bb4 - - - | C#5 - - - . . . .`,
  },
  answer: {
    chords: 'Dm Eb Cm Gm Bb Eb A Dm',
    melody: `. . A4 - D5 - A5 - | Bb5 - - - G5 - . . | . . G4 - C5 - G5 - | Bb5 - A5 - G5 - . . |
             F5 - - - D5 - Bb4 - | Eb5 - - - G4 - . . | A4 - Bb4 A4 C#5 - E5 - | D5 - - - . . . .`,
  },
  bridge: {
    chords: 'Gm Cm Gm Cm Bb Eb Edim A',
    melody: `D5 Eb5 D5 . . . Bb4 . | C5 - - - . . . . | G5 A5 G5 . . . D5 . | Eb5 - - - . . . . |
             F5 G5 F5 . D5 . F5 . | G5 A5 G5 . Eb5 . G5 . | Bb5 - - - G5 - E5 - | A5 - - - . . . .`,
  },
  interlude: {
    chords: 'Dm Dm Eb Eb Cm Bb A A',
    melody: `D4 - - - - - . . | . . . . . . F4 D4 | Eb4 - - - - - . . | . . . . . . G4 Bb4 |
             C5 - - - G4 - - - | F4 - - - D4 - - - | E4 - - - - - . . | . . A4 . . . C#5 .`,
  },
};
