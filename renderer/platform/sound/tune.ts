export type Instrument = 'flute' | 'reed' | 'brass' | 'chip' | 'bell' | 'harp' | 'marimba' | 'bass' | 'growl' | 'pad';
export type Drum = 'kick' | 'tom' | 'snare' | 'hat';

export interface Section {
  /** One to a bar. */
  readonly chords: string;
  readonly melody: string;
}

/** One bar of each, played under every chord. */
export interface Groove {
  /** In tones of the chord. */
  readonly bass: string;
  readonly harmony: string;
  /** `K` is the kick, `T` the tom, `S` the snare and `h` the hat. */
  readonly drums: string;
}

/** docs/music.md explains the notation. */
export interface Tune {
  /** Every note that it may use. */
  readonly scale: string;
  readonly stepSeconds: number;
  readonly stepsPerBar: number;
  readonly band: Readonly<Record<'lead' | 'second' | 'harmony' | 'bass', Instrument>>;
  readonly grooves: Readonly<Record<'main' | 'contrast', Groove>>;
  readonly theme: Section;
  /** Starts like the theme, varies it, and ends the tune. */
  readonly answer: Section;
  readonly bridge: Section;
  readonly interlude: Section;
}
