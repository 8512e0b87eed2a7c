import type { World } from '../../../games/so_long/worlds';
import type { Tune } from '../../host/notation';

/** A lilting walk in D Dorian, six steps to the bar. */
const FOREST: Tune = {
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

/** A caravan's dance in E Phrygian dominant, over a bass that limps in threes and a two. */
const RUINS: Tune = {
  stepSeconds: 0.24,
  brightness: 1900,
  voices: [
    {
      wave: 'sawtooth',
      volume: 0.2,
      ring: 0.2,
      notes: `E4 - F4 G#4 - A4 B4 - | C5 B4 A4 G#4 - - . . | A4 - C5 F5 - E5 D5 C5 | B4 - - - - - . . |
              D5 - C5 B4 - A4 F4 - | A4 G#4 F4 A4 - - . . | F4 - A4 G#4 - F4 D4 F4 | E4 - - - - - . . |
              . . B4 E5 - F5 E5 - | G#5 - F5 E5 - - . . | F5 E5 D5 C5 - D5 C5 A4 | B4 - - E5 - - . . |
              F5 - D5 A4 - B4 C5 D5 | C5 - A4 F4 - - . . | D4 F4 A4 G#4 - F4 G#4 F4 | E4 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.46,
      ring: 0.2,
      notes: `E2 . . B2 . . E3 . | E2 . . B2 . . E3 B2 | F2 . . C3 . . F3 . | E2 . . B2 . . E3 B2 |
              D2 . . A2 . . D3 . | F2 . . C3 . . F3 C3 | D2 . . A2 . . D3 . | E2 . . B2 . . E3 .`,
    },
  ],
};

/** Slow bells in A Lydian. */
const FROST: Tune = {
  stepSeconds: 0.36,
  brightness: 4200,
  voices: [
    {
      wave: 'sine',
      volume: 0.4,
      ring: 1.1,
      notes: `E5 . A5 . G#5 . C#6 . | B5 . . F#5 D#5 . . . | E5 . G#5 . B5 . A5 G#5 | F#5 . . . . . . . |
              C#5 . E5 . A5 . G#5 E5 | D#5 . F#5 . B5 . . . | G#5 . E5 . D#5 . B4 . | C#5 . . . . . . . |
              . . C#6 B5 A5 . E5 . | . . D#6 C#6 B5 . F#5 . | E6 . . B5 G#5 . B5 . | A5 . . . F#5 . . . |
              E5 . C#5 . E5 . A5 . | F#5 . D#5 . F#5 . B5 . | G#5 . . E5 F#5 . G#5 . | A5 . . . . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.26,
      ring: 0.9,
      notes: `A2 - E3 - C#4 - E4 - | A2 - F#3 - B3 - D#4 - | C#3 - G#3 - B3 - E4 - | F#2 - C#3 - A3 - C#4 - |
              A2 - E3 - C#4 - E4 - | B2 - F#3 - B3 - D#4 - | E3 - G#3 - B3 - G#3 - | A2 - E3 - A3 - E3 -`,
    },
  ],
};

/** A tiptoeing shuffle in G minor, with frogs on the off-beat. */
const MARSH: Tune = {
  stepSeconds: 0.22,
  brightness: 1400,
  voices: [
    {
      wave: 'triangle',
      volume: 0.5,
      ring: 0.25,
      notes: `G4 . A#4 D5 - C#5 | D5 - - . . . | C5 . D#5 G5 - F#5 | G5 - - D5 - . |
              D#5 . D5 C5 . A#4 | A4 . C5 D#5 - - | D5 - C5 A4 . F#4 | G4 - - . . . |
              . . . A#4 . G4 | D5 . F5 D5 - - | . . . D#5 . C5 | A#4 . D5 G4 - - |
              G5 - - D#5 - A#4 | C5 - D#5 A4 - - | F#4 . A4 C5 . A4 | G4 - - . . .`,
    },
    {
      wave: 'sine',
      volume: 0.55,
      ring: 0.15,
      notes: `G2 - . D3 - . | G2 - . A#2 . B2 | C3 - . G2 - . | G2 - . D3 - . |
              D#2 - . A#2 - . | C3 - . A2 - . | D3 - . D2 . F#2 | G2 - . D2 - .`,
    },
    { wave: 'square', volume: 0.07, ring: 0.03, notes: '. . D3 . . . | . . D3 . G3 G3' },
  ],
};

/** A stately march in C minor. */
const CASTLE: Tune = {
  stepSeconds: 0.27,
  brightness: 2000,
  voices: [
    {
      wave: 'square',
      volume: 0.17,
      ring: 0.25,
      notes: `C5 - - G4 C5 - D#5 - | D5 - - A#4 F4 - - - | G#4 - - C5 D#5 - D5 C5 | B4 - D5 - G4 - - . |
              C5 - - D5 D#5 - G5 - | F5 - - D#5 D5 - C5 - | D5 - G4 - A4 - B4 - | C5 - - - - - . . |
              G5 - D#5 G5 C6 - G5 - | A#5 - F5 - D5 - F5 - | G#5 - G5 F5 D#5 - C5 - | D5 - - - G5 - - . |
              D#5 - D5 C5 G5 - D#5 - | G#5 - - G5 F5 - D#5 - | D5 - F5 - D5 - B4 - | C5 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.45,
      ring: 0.15,
      notes: `C3 . G3 . C3 C3 G3 . | A#2 . F3 . A#2 A#2 F3 . | G#2 . D#3 . G#2 G#2 D#3 . | G2 . D3 . G2 G2 B2 . |
              C3 . G3 . C3 C3 G3 . | F2 . C3 . F2 F2 G#2 . | G2 . D3 . G2 G2 D3 . | C3 . G2 . C3 . . .`,
    },
    {
      wave: 'sine',
      volume: 0.16,
      ring: 0.4,
      notes: `D#4 - - - - - - - | D4 - - - - - - - | C4 - - - - - - - | B3 - - - - - - - |
              D#4 - - - - - - - | C4 - - - - - - - | B3 - - - - - - - | D#4 - - - - - - -`,
    },
  ],
};

export const TUNES: Readonly<Record<World, Tune>> = {
  forest: FOREST,
  ruins: RUINS,
  frost: FROST,
  marsh: MARSH,
  castle: CASTLE,
};
