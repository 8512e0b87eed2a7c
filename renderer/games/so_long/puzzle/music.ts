import type { World } from '../../../../games/so_long/shared/worlds';
import type { Tune } from '../../../platform/sound/tune';

/** A lilting walk in D Dorian. */
const FOREST: Tune = {
  scale: 'D E F G A B C',
  stepSeconds: 0.3,
  stepsPerBar: 6,
  band: { lead: 'flute', second: 'harp', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - 5 - .', harmony: '. 5 8 10 8 5', drums: 'K . h T . h' },
    contrast: { bass: '1 - - - - 5', harmony: '8 . 5 . 10 .', drums: 'K . . h . h' },
  },
  theme: {
    chords: 'Dm C G Dm F C Em Am',
    melody: `A4 - D5 E5 - F5 | E5 - C5 G4 - - | B4 - D5 G5 - E5 | D5 - - - . . |
             C5 - F5 A5 - G5 | E5 - G5 C5 - D5 | E5 - B4 G4 - B4 | A4 - - - . .`,
  },
  answer: {
    chords: 'Dm C G Am F C G Dm',
    melody: `A4 - D5 F5 - A5 | G5 - E5 C5 - E5 | D5 - G5 B5 - G5 | A5 - - E5 - . |
             A5 - G5 F5 - C5 | E5 - D5 C5 - G4 | B4 - C5 D5 - E5 | D5 - - - . .`,
  },
  bridge: {
    chords: 'F C G Dm F Em G Am',
    melody: `. . . F5 E5 F5 | G5 - - E5 - - | . . . D5 B4 D5 | A5 - - F5 - - |
             . . . A5 G5 A5 | B5 - - G5 - E5 | D5 E5 G5 B5 A5 G5 | E5 - - - - .`,
  },
  interlude: {
    chords: 'Am Em F C Am Em F G',
    melody: `E4 - - A4 - - | B4 - - - . . | A4 - - C5 - - | G4 - - - . . |
             E4 - A4 C5 - - | B4 - G4 E4 - - | F4 - A4 C5 - A4 | B4 - - - . .`,
  },
};

/** A caravan's dance in E Phrygian dominant, over a bass that limps in threes and a two. */
const RUINS: Tune = {
  scale: 'E F G# A B C D',
  stepSeconds: 0.24,
  stepsPerBar: 8,
  band: { lead: 'reed', second: 'harp', harmony: 'marimba', bass: 'bass' },
  grooves: {
    main: { bass: '1 - . 5 - . 8 .', harmony: '. 5 8 . 5 8 . 10', drums: 'K . h T . h T h' },
    contrast: { bass: '1 - - - - - 5 -', harmony: '8 . . 5 . . 10 .', drums: 'T . . T . . h h' },
  },
  theme: {
    chords: 'E Am F E Dm F Dm E',
    melody: `E4 - F4 G#4 - A4 B4 - | C5 B4 A4 E4 - - . . | A4 - C5 F5 - E5 D5 C5 | B4 - - - - - . . |
             D5 - C5 A4 - G#4 F4 - | A4 G#4 F4 A4 - - . . | F4 - A4 D5 - A4 D4 F4 | E4 - - - - - . .`,
  },
  answer: {
    chords: 'E Am Dm E Dm Am F E',
    melody: `E4 - G#4 B4 - C5 D5 - | E5 D5 C5 A4 - - . . | F5 E5 D5 F5 - A5 G#5 F5 | E5 - - B4 - - . . |
             F5 - D5 A4 - B4 C5 D5 | C5 - A4 E4 - - . . | F4 A4 C5 A4 - G#4 F4 G#4 | E4 - - - . . . .`,
  },
  bridge: {
    chords: 'Am Am Dm Dm F Dm Bdim E',
    melody: `A5 - - E5 - - C5 D5 | E5 F5 E5 C5 - - . . | A5 - - F5 - - D5 E5 | F5 G#5 F5 D5 - - . . |
             C5 - F5 A5 - - C6 - | A5 - F5 D5 - - A5 - | F5 E5 D5 B4 - C5 D5 F5 | E5 - - - - - . .`,
  },
  interlude: {
    chords: 'E F E F Dm Am F E',
    melody: `B4 - - - . . G#4 B4 | C5 - - - . . . . | B4 - - - . . G#4 E4 | F4 - - - . . . . |
             D4 - - F4 - - A4 - | C5 - - - B4 - A4 - | A4 - - - F4 - - - | G#4 - - - . . . .`,
  },
};

/** A slow waltz of bells in A Lydian. */
const FROST: Tune = {
  scale: 'A B C# D# E F# G#',
  stepSeconds: 0.34,
  stepsPerBar: 6,
  band: { lead: 'bell', second: 'flute', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - - - -', harmony: '. . 5 8 10 .', drums: 'K . h . h .' },
    contrast: { bass: '1 - - - 5 -', harmony: '5 . 8 . 10 8', drums: 'T . . . h h' },
  },
  theme: {
    chords: 'A B A B F#m C#m B E',
    melody: `E5 - - - A5 G#5 | F#5 - D#5 - . . | C#5 - - - E5 A5 | B5 - - - . . |
             A5 - - G#5 F#5 - | E5 - G#5 - C#5 - | D#5 - - E5 F#5 - | G#5 - - - . .`,
  },
  answer: {
    chords: 'A B G#m C#m F#m E B A',
    melody: `E5 - - - A5 B5 | D#6 - B5 - . . | B5 - - - G#5 D#5 | E5 - - - G#5 . |
             C#6 - - B5 A5 - | G#5 - E5 - B4 - | D#5 - F#5 - B4 - | A4 - - - . .`,
  },
  bridge: {
    chords: 'C#m G#m A E C#m G#m F#m B',
    melody: `G#4 C#5 E5 - C#5 - | D#5 - B4 - . . | A4 C#5 E5 - A5 - | G#5 - - - . . |
             G#5 E5 C#5 - E5 - | D#5 - G#5 - B5 - | A5 G#5 F#5 - C#5 - | D#5 - - - . .`,
  },
  interlude: {
    chords: 'F#m A F#m B C#m A B B',
    melody: `C#5 - - - . . | . . E5 - A4 - | F#4 - - - . . | . . B4 - D#5 - |
             E5 - - - . . | . . C#5 - E5 - | F#5 - - - D#5 - | B4 - - - . .`,
  },
};

/** A tiptoeing shuffle in G minor, with frogs on the off-beat. */
const MARSH: Tune = {
  scale: 'G A Bb C D Eb F F#',
  stepSeconds: 0.28,
  stepsPerBar: 6,
  band: { lead: 'marimba', second: 'reed', harmony: 'chip', bass: 'bass' },
  grooves: {
    main: { bass: '1 . . 5 . .', harmony: '. . 8 . . 10', drums: 'K . h S . h' },
    contrast: { bass: '1 - 3 5 - 3', harmony: '. 8 . . 5 .', drums: 'T . h . h h' },
  },
  theme: {
    chords: 'Gm Gm Cm Gm Eb Cm D D',
    melody: `G4 . Bb4 D5 . Eb5 | D5 . Bb4 G4 . . | C5 . Eb5 G5 . F#5 | G5 - D5 . . . |
             Eb5 . G5 Bb4 . D5 | C5 . Eb5 G4 . Bb4 | A4 . F#4 A4 . C5 | D5 - - . . .`,
  },
  answer: {
    chords: 'Gm Bb Cm Eb Gm Cm D Gm',
    melody: `G4 . Bb4 D5 . G5 | F5 . D5 Bb4 . . | C5 . Eb5 G5 . A5 | Bb5 - G5 . . . |
             G5 F5 Eb5 D5 . Bb4 | Eb5 D5 C5 G4 . C5 | D5 . A4 F#4 . A4 | G4 - - . . .`,
  },
  bridge: {
    chords: 'Bb F Gm Dm Eb Bb Cm D',
    melody: `F5 - - D5 - F5 | C5 - - A4 - . | D5 - - Bb4 - D5 | A4 - - F4 - . |
             G4 - Bb4 Eb5 - G5 | F5 - D5 Bb5 - F5 | G5 - Eb5 C5 - Eb5 | D5 - - F#5 - .`,
  },
  interlude: {
    chords: 'Cm Gm Cm Gm Eb Eb D D',
    melody: `Eb4 . G4 . . . | . . . D4 . G4 | G4 . C5 . . . | . . . Bb4 A4 G4 |
             Bb4 - - . . G4 | Eb5 - - . . Bb4 | A4 . . D5 . . | F#4 . . A4 . .`,
  },
};

/** A stately march in C minor. */
const CASTLE: Tune = {
  scale: 'C D Eb F G Ab Bb B',
  stepSeconds: 0.27,
  stepsPerBar: 8,
  band: { lead: 'brass', second: 'flute', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - . . 5 - . 5', harmony: '. . 8 5 . . 10 8', drums: 'K . S h K h S S' },
    contrast: { bass: '1 - - - 5 - - -', harmony: '1 5 8 10 8 5 3 5', drums: 'T . . h T . h .' },
  },
  theme: {
    chords: 'Cm Cm Ab G Cm Fm Ab G',
    melody: `C5 - - G4 C5 - D5 - | Eb5 - - D5 C5 - G4 - | Ab4 - - C5 Eb5 - C5 - | D5 - - - G4 - . . |
             Eb5 - - C5 G5 - Eb5 - | F5 - - Eb5 C5 - Ab4 - | C5 - Eb5 - Ab5 - Eb5 C5 | B4 - - - D5 - . .`,
  },
  answer: {
    chords: 'Cm Eb Fm Cm Ab Fm G Cm',
    melody: `C5 - - G4 C5 - Eb5 - | G5 - - F5 Eb5 - Bb4 - | F5 - - G5 Ab5 - F5 - | G5 - - - Eb5 - . . |
             Ab5 - - G5 Eb5 - C5 - | F5 - - Eb5 C5 - Ab4 - | G4 - B4 - D5 - - B4 | C5 - - - - - . .`,
  },
  bridge: {
    chords: 'Eb Bb Ab Eb Fm Cm Ab G',
    melody: `Bb4 - Eb5 F5 G5 - - - | F5 - D5 - Bb4 - - - | C5 - Eb5 G5 Ab5 - - - | G5 - - - - - . . |
             Ab5 G5 F5 - C5 - F5 - | G5 F5 Eb5 - C5 - Eb5 - | Eb5 D5 C5 - Ab4 - C5 - | D5 - - - - - . .`,
  },
  interlude: {
    chords: 'Fm Cm Fm Cm Ab Eb Ddim G',
    melody: `F4 - - - Ab4 - - - | G4 - - - . . . . | Ab4 - - - C5 - - - | Eb4 - - - . . . . |
             Eb4 - - Ab4 C5 - - - | Bb4 - - G4 Eb4 - - - | F4 - - Ab4 D5 - - - | B4 - - - . . G4 G4`,
  },
};

export const TUNES: Readonly<Record<World, Tune>> = {
  forest: FOREST,
  ruins: RUINS,
  frost: FROST,
  marsh: MARSH,
  castle: CASTLE,
};
