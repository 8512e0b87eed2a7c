import type { Zone } from '../../../../games/blockout/expedition/rules/catalogue';
import type { Tune } from '../../../platform/sound/tune';

/** A work song in G major. */
const QUARRY: Tune = {
  scale: 'G A B C D E F#',
  stepSeconds: 0.22,
  stepsPerBar: 8,
  band: { lead: 'reed', second: 'marimba', harmony: 'chip', bass: 'bass' },
  grooves: {
    main: { bass: '1 . 5 . 1 . 5 .', harmony: '. 8 . 10 . 8 . 5', drums: 'K . S . K h S .' },
    contrast: { bass: '1 - . 3 5 - 3 .', harmony: '. . 8 8 . . 10 .', drums: 'K . h h T . h .' },
  },
  theme: {
    chords: 'G C Em D G C Am D',
    melody: `G4 - B4 D5 D5 - B4 - | C5 - E5 - G5 - . . | G5 - E5 B4 B4 - E5 - | D5 - A4 - - - . . |
             G4 - B4 D5 G5 - D5 - | E5 - G5 E5 C5 - . . | A4 B4 C5 - E5 - C5 - | D5 - - - . . . .`,
  },
  answer: {
    chords: 'G C Bm Em C G D G',
    melody: `G4 - B4 D5 G5 - F#5 - | E5 - G5 - C6 - . . | B5 - F#5 D5 D5 - F#5 - | G5 - E5 - - - . . |
             E5 F#5 G5 - E5 - C5 - | D5 E5 D5 - B4 - G4 - | A4 - D5 - F#5 - A5 - | G5 - - - . . . .`,
  },
  bridge: {
    chords: 'Em Bm C G Am Em C D',
    melody: `E5 - - - G5 - E5 - | F#5 - - D5 B4 - . . | C5 - - - E5 - C5 - | D5 - - B4 G4 - . . |
             A4 - C5 - E5 - A5 - | G5 - - F#5 E5 - B4 - | C5 D5 E5 - G5 - E5 - | F#5 - - - A5 - . .`,
  },
  interlude: {
    chords: 'C G C G Am Bm C D',
    melody: `E4 - G4 - . . . . | . . . . D5 B4 G4 . | G4 - C5 - . . . . | . . . . G5 D5 B4 . |
             C5 - A4 - . . . . | D5 - B4 - . . . . | E5 - C5 - G4 - E4 - | F#4 - A4 - D4 - . .`,
  },
};

/** A slow sway in B flat Mixolydian. */
const ROOTS: Tune = {
  scale: 'Bb C D Eb F G Ab',
  stepSeconds: 0.29,
  stepsPerBar: 6,
  band: { lead: 'harp', second: 'flute', harmony: 'marimba', bass: 'bass' },
  grooves: {
    main: { bass: '1 - 5 8 - .', harmony: '. 8 . 10 . 5', drums: 'K . h T h h' },
    contrast: { bass: '1 - - 5 - -', harmony: '5 8 10 . 8 .', drums: 'T . . T . h' },
  },
  theme: {
    chords: 'Bb Ab Eb Bb Gm Ab Eb Fm',
    melody: `F5 - D5 Bb4 C5 D5 | Eb5 - C5 Ab4 - - | G4 Bb4 Eb5 G5 - Eb5 | F5 - - - . . |
             G5 - D5 Bb4 C5 D5 | C5 - Eb5 Ab5 - - | G5 F5 Eb5 Bb4 - G4 | C5 - - - . .`,
  },
  answer: {
    chords: 'Bb Ab Cm Gm Eb Fm Ab Bb',
    melody: `F5 - D5 Bb4 D5 F5 | Ab5 - Eb5 C5 - - | C5 Eb5 G5 C6 - G5 | Bb5 - - G5 - . |
             G5 - Bb5 Eb5 F5 G5 | Ab5 - F5 C5 - - | Eb5 - C5 Ab4 - C5 | Bb4 - - - . .`,
  },
  bridge: {
    chords: 'Cm Gm Ab Eb Cm Gm Fm Ab',
    melody: `G5 - - - F5 Eb5 | D5 - - Bb4 - - | Eb5 - - - D5 C5 | Bb4 - - G4 - - |
             G4 - C5 Eb5 - G5 | Bb5 - - G5 - D5 | F5 - G5 Ab5 - F5 | Eb5 - - - . .`,
  },
  interlude: {
    chords: 'Gm Eb Gm Eb Fm Cm Ab Ab',
    melody: `D4 G4 Bb4 - . . | G4 - - . . . | G4 Bb4 D5 - . . | Bb4 - - . . . |
             F4 Ab4 C5 - . . | Eb5 - - C5 - - | Ab4 - - C5 - - | Eb5 - - - . .`,
  },
};

/** Wheels on rails, in E minor. */
const MINE: Tune = {
  scale: 'E F# G A B C D D#',
  stepSeconds: 0.21,
  stepsPerBar: 8,
  band: { lead: 'chip', second: 'reed', harmony: 'marimba', bass: 'growl' },
  grooves: {
    main: { bass: '1 . 1 1 5 . 1 1', harmony: '8 . 5 . 10 . 5 .', drums: 'K h h h S h h h' },
    contrast: { bass: '1 . 8 . 1 . 8 5', harmony: '. 5 8 . . 5 10 .', drums: 'K . h K S . h .' },
  },
  theme: {
    chords: 'Em Em C D Em G Am B',
    melody: `E5 . E5 G5 E5 . B4 . | E5 F#5 G5 - B5 - . . | G5 . G5 E5 C5 . E5 . | F#5 - D5 - A4 - . . |
             E5 . E5 G5 E5 . B4 . | D5 E5 G5 - B5 - . . | A5 . E5 . C5 . E5 . | D#5 - - - B4 - . .`,
  },
  answer: {
    chords: 'Em G Am C Em Am B Em',
    melody: `E5 . E5 G5 B5 . G5 . | D5 . D5 G5 B5 - . . | A5 . A5 C6 A5 . E5 . | G5 - E5 - C5 - . . |
             B5 A5 G5 F#5 E5 . G5 . | A5 G5 E5 D5 C5 . E5 . | F#5 . D#5 . B4 . D#5 . | E5 - - - . . . .`,
  },
  bridge: {
    chords: 'C D G Em C D B B',
    melody: `G5 - - - - - E5 - | A5 - - - - - F#5 - | B5 - - A5 G5 - D5 - | E5 - - - - - . . |
             E5 - - - G5 - C6 - | A5 - - - F#5 - D5 - | D#5 - - - F#5 - A5 - | B5 - - - - - . .`,
  },
  interlude: {
    chords: 'Am Em Am Em C G Am B',
    melody: `A4 - C5 - - - . . | G4 - B4 - - - . . | C5 - E5 - - - . . | B4 - E4 - - - . . |
             E4 . G4 . C5 - - - | D4 . G4 . B4 - - - | E4 . A4 . C5 . E5 . | F#5 - D#5 - B4 - . .`,
  },
};

/** Bells in a great hall, in B minor. */
const VAULT: Tune = {
  scale: 'B C# D E F# G A A#',
  stepSeconds: 0.28,
  stepsPerBar: 8,
  band: { lead: 'bell', second: 'brass', harmony: 'harp', bass: 'bass' },
  grooves: {
    main: { bass: '1 - - - - - 5 -', harmony: '1 5 8 5 10 5 8 5', drums: 'K . . h T . h .' },
    contrast: { bass: '1 - - 1 5 - - -', harmony: '10 . 8 . 5 . 8 .', drums: 'K . h . S . h h' },
  },
  theme: {
    chords: 'Bm G D A Em Bm G F#',
    melody: `B5 - F#5 - D5 - F#5 - | G5 - - - B4 - . . | A5 - F#5 - D5 - F#5 - | E5 - - - A4 - . . |
             G5 - E5 - B4 - E5 - | F#5 - - E5 D5 - B4 - | D5 - G5 - B5 - G5 - | F#5 - - - - - . .`,
  },
  answer: {
    chords: 'Bm Em A D G Em F# Bm',
    melody: `B5 - F#5 - D5 E5 F#5 B5 | G5 - - - E5 - . . | A5 - E5 - C#5 D5 E5 A5 | F#5 - - - D5 - . . |
             G5 - D5 - B4 C#5 D5 G5 | E5 - G5 - B5 - G5 - | F#5 - C#5 - A#4 - C#5 - | B4 - - - - - . .`,
  },
  bridge: {
    chords: 'D A Bm F#m G D Em F#',
    melody: `F#4 - - A4 D5 - - - | C#5 - - B4 A4 - - - | B4 - - D5 F#5 - - - | C#5 - - - A4 - . . |
             B4 - - D5 G5 - - - | F#5 - - E5 D5 - A4 - | G4 - B4 - E5 - D5 - | C#5 - - - - - . .`,
  },
  interlude: {
    chords: 'G Bm G Bm Em Em F# F#',
    melody: `D5 - - - . . . . | . . F#5 - B4 - - - | G5 - - - . . . . | . . B5 - D5 - - - |
             E5 - - - B4 - - - | G4 - - - B4 - - - | A#4 - - - C#5 - - - | F#5 - - - . . . .`,
  },
};

/** A chase in A Phrygian. */
const CORE: Tune = {
  scale: 'A Bb C D E F G',
  stepSeconds: 0.21,
  stepsPerBar: 8,
  band: { lead: 'brass', second: 'chip', harmony: 'harp', bass: 'growl' },
  grooves: {
    main: { bass: '1 1 . 1 . 1 8 .', harmony: '8 . . 5 . . 10 .', drums: 'K . h K S . h h' },
    contrast: { bass: '1 - - 1 - - 5 -', harmony: '5 8 10 5 8 10 8 5', drums: 'K h T h K h T T' },
  },
  theme: {
    chords: 'Am Bb Am Gm Am Bb Gm Am',
    melody: `A4 - C5 E5 - F5 E5 - | D5 - Bb4 F5 - - . . | E5 - C5 A4 - Bb4 C5 - | Bb4 - G4 D5 - - . . |
             A4 - C5 E5 - G5 A5 - | Bb5 - F5 D5 - - F5 - | G5 F5 D5 Bb4 - D5 C5 Bb4 | A4 - - - - - . .`,
  },
  answer: {
    chords: 'Am Bb Dm C F Gm Bb Am',
    melody: `A4 - E5 A5 - Bb5 A5 - | F5 - D5 Bb5 - - . . | A5 - F5 D5 - E5 F5 - | G5 - E5 C5 - - . . |
             C5 F5 A5 C6 - A5 F5 - | Bb5 - G5 D5 - - G5 - | F5 E5 D5 Bb4 - D5 F5 D5 | E5 - - A4 - - . .`,
  },
  bridge: {
    chords: 'Dm Bb F C Dm Gm Bb Bb',
    melody: `F5 - - - - - E5 D5 | F5 - - - Bb4 - - - | A5 - - - - - G5 F5 | G5 - - - C5 - - - |
             D5 - F5 - A5 - - - | G5 - - A5 Bb5 - - - | Bb5 A5 F5 - D5 - F5 - | D5 - - - Bb4 - . .`,
  },
  interlude: {
    chords: 'Am Am Bb Bb Gm Dm Bb Gm',
    melody: `E4 . . A4 . . Bb4 A4 | . . . . . . . . | F4 . . Bb4 . . C5 Bb4 | . . . . . . . . |
             G4 - - Bb4 - - D5 - | A4 - - D5 - - F5 - | F5 - - D5 - - Bb4 - | G4 - - - Bb4 - . .`,
  },
};

/** A duel in D harmonic minor. */
export const BOSS_TUNE: Tune = {
  scale: 'D E F G A Bb C C#',
  stepSeconds: 0.205,
  stepsPerBar: 8,
  band: { lead: 'brass', second: 'reed', harmony: 'chip', bass: 'growl' },
  grooves: {
    main: { bass: '1 1 8 1 1 8 1 5', harmony: '8 . . 8 . . 10 .', drums: 'K . S K . K S h' },
    contrast: { bass: '1 . 1 . 5 5 8 .', harmony: '. 8 . 10 . 8 . 5', drums: 'K T S . K T S S' },
  },
  theme: {
    chords: 'Dm Dm Bb A Dm Gm Bb A',
    melody: `D5 . D5 A4 - D5 E5 F5 | E5 D5 C#5 D5 - - . . | F5 . F5 Bb4 - D5 F5 G5 | E5 - - C#5 - - A4 - |
             D5 . D5 F5 - G5 A5 - | Bb5 - G5 D5 - - G5 - | F5 G5 F5 D5 - Bb4 D5 F5 | E5 - - - - - . .`,
  },
  answer: {
    chords: 'Dm F Gm Edim Dm Bb A Dm',
    melody: `D5 . D5 A4 - D5 F5 A5 | A5 G5 F5 C5 - - . . | G5 . G5 D5 - G5 A5 Bb5 | Bb5 A5 G5 E5 - - . . |
             A5 - F5 D5 - F5 A5 - | Bb5 - F5 D5 - F5 Bb5 - | A5 G5 E5 C#5 - A4 C#5 E5 | D5 - - - . . . .`,
  },
  bridge: {
    chords: 'Gm C F Bb Edim A Dm A',
    melody: `Bb5 - - - G5 - D5 - | E5 - - - G5 - - - | A5 - - - F5 - C5 - | D5 - - - F5 - - - |
             G5 - - - E5 - Bb4 - | C#5 - - - E5 - G5 - | F5 - E5 - D5 - F5 - | A5 - - - - - . .`,
  },
  interlude: {
    chords: 'Dm Edim Dm Edim Gm Bb A A',
    melody: `D4 . F4 . A4 - . . | Bb4 - - - G4 - . . | F4 . A4 . D5 - . . | E5 - - - Bb4 - . . |
             G4 A4 Bb4 - D5 - . . | Bb4 C5 D5 - F5 - . . | C#5 D5 E5 - A5 - E5 - | C#5 . C#5 . A4 . A4 .`,
  },
};

export const ZONE_TUNES: Readonly<Record<Zone['id'], Tune>> = {
  quarry: QUARRY,
  roots: ROOTS,
  mine: MINE,
  vault: VAULT,
  core: CORE,
};
