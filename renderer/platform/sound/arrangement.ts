import { above, chordTone, type Pitch, readBars, readPitch, type Word, wordsOf } from './notation';
import type { Layer } from './tension';
import type { Drum, Instrument, Tune } from './tune';

export interface Note {
  readonly layer: Layer;
  /** How far into its step it begins. */
  readonly step: number;
  readonly steps: number;
  readonly volume: number;
  readonly voice: { readonly instrument: Instrument; readonly pitch: Pitch } | { readonly drum: Drum };
}

/** For each step of a tune, the notes that begin in it. */
export type Score = readonly (readonly Note[])[];

interface Passage {
  readonly section: 'theme' | 'answer' | 'bridge' | 'interlude';
  readonly soloist: 'lead' | 'second';
  readonly groove: 'main' | 'contrast';
  readonly pad: boolean;
}

/** The order of sections. A section that repeats is played by different instruments. */
const FORM: readonly Passage[] = [
  { section: 'theme', soloist: 'lead', groove: 'main', pad: false },
  { section: 'answer', soloist: 'lead', groove: 'main', pad: true },
  { section: 'bridge', soloist: 'second', groove: 'contrast', pad: true },
  { section: 'theme', soloist: 'second', groove: 'main', pad: true },
  { section: 'interlude', soloist: 'lead', groove: 'contrast', pad: false },
  { section: 'bridge', soloist: 'lead', groove: 'main', pad: true },
  { section: 'answer', soloist: 'second', groove: 'contrast', pad: true },
];

const LOWEST = { bass: readPitch('C2'), harmony: readPitch('C3'), pad: readPitch('G3'), drive: readPitch('G3') };
const DRUMS: Readonly<Record<string, Drum>> = { K: 'kick', T: 'tom', S: 'snare', h: 'hat' };
const OFF_BEAT_VOLUME = 0.8;

/** A bar of half steps, filled by repeating a pattern. */
function running(figure: string, stepsPerBar: number): string {
  const words = wordsOf(figure);
  return Array.from({ length: 2 * stepsPerBar }, (_, index) => words[index % words.length]).join(' ');
}

function drumOf(letter: string): Note['voice'] {
  const drum = DRUMS[letter];
  if (!drum) throw new Error(`"${letter}" is no drum`);
  return { drum };
}

function notesOf(tune: Tune, { section, soloist, groove, pad }: Passage): Note[] {
  const { stepsPerBar, band } = tune;
  const { bass, harmony, drums } = tune.grooves[groove];
  const isTriple = stepsPerBar % 3 === 0;
  const notes: Note[] = [];
  const add = (
    layer: Layer,
    bar: number,
    words: Word[],
    volume: number,
    voice: (text: string) => Note['voice'],
  ): void => {
    for (const { text, step, steps } of words) {
      const accent = step % (isTriple ? 3 : 2) === 0 ? 1 : OFF_BEAT_VOLUME;
      notes.push({ layer, step: bar * stepsPerBar + step, steps, volume: volume * accent, voice: voice(text) });
    }
  };
  const read = (bars: string): Word[] => readBars(bars, stepsPerBar);

  const melody = read(tune[section].melody);
  add('melody', 0, melody, 0.3, (note) => ({ instrument: band[soloist], pitch: readPitch(note) }));
  add('alarm', 0, melody, 0.13, (note) => ({ instrument: 'brass', pitch: readPitch(note) - 12 }));

  wordsOf(tune[section].chords).forEach((chord, bar, chords) => {
    const tones = (instrument: Instrument, lowest: Pitch) => (tone: string) => ({
      instrument,
      pitch: chordTone(chord, tone, lowest),
    });
    add('bass', bar, read(bass), 0.26, tones(band.bass, LOWEST.bass));
    add('harmony', bar, read(harmony), 0.13, tones(band.harmony, LOWEST.harmony));
    if (pad) {
      const held = ['3', '5'].map((text) => ({ text, step: 0, steps: stepsPerBar }));
      add('harmony', bar, held, 0.05, (tone) => ({
        instrument: 'pad',
        pitch: above(LOWEST.pad, chordTone(chord, tone, 0)),
      }));
    }
    add('drums', bar, read(drums), 0.36, drumOf);
    add(
      'drive',
      bar,
      read(running(isTriple ? '8 5 1 5 3 5' : '8 5 1 5', stepsPerBar)),
      0.1,
      tones('chip', LOWEST.drive),
    );
    add('alarm', bar, read(running(isTriple ? 'K . h h T h' : 'K . h h T . h h', stepsPerBar)), 0.22, drumOf);
    if (bar === chords.length - 1) {
      const fill = read(running('S S T T', stepsPerBar)).filter(({ step }) => step >= stepsPerBar - 2);
      add('drums', bar, fill, 0.18, drumOf);
    }
  });
  return notes;
}

/** Writes a tune out in full, with every layer. */
export function arrange(tune: Tune): Score {
  return FORM.flatMap((passage) => {
    const length = wordsOf(tune[passage.section].chords).length * tune.stepsPerBar;
    const steps = Array.from({ length }, (): Note[] => []);
    for (const note of notesOf(tune, passage)) steps[Math.floor(note.step)]!.push({ ...note, step: note.step % 1 });
    return steps;
  });
}
