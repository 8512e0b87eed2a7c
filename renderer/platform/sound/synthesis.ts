import type { Note } from './arrangement';
import { layerVolume } from './tension';
import type { Drum, Instrument } from './tune';

interface Timbre {
  /** The strength of each harmonic, from the fundamental up. */
  readonly harmonics: readonly number[];
  /** In seconds: to full strength, to lose two thirds of it, and to die away once the note is over. */
  readonly attack: number;
  readonly decay: number;
  readonly ring: number;
}

const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  flute: { harmonics: [1, 0.2, 0.1, 0.03], attack: 0.04, decay: 1.1, ring: 0.2 },
  reed: { harmonics: [1, 0.1, 0.5, 0.08, 0.22, 0.04, 0.08], attack: 0.025, decay: 0.9, ring: 0.12 },
  brass: { harmonics: [1, 0.6, 0.4, 0.24, 0.13, 0.07, 0.03], attack: 0.035, decay: 1.2, ring: 0.14 },
  chip: { harmonics: [1, 0, 0.33, 0, 0.17, 0, 0.08], attack: 0.006, decay: 0.5, ring: 0.05 },
  bell: { harmonics: [1, 0.3, 0, 0.16, 0, 0, 0.04], attack: 0.005, decay: 0.7, ring: 1.1 },
  harp: { harmonics: [1, 0.45, 0.2, 0.1, 0.04], attack: 0.006, decay: 0.5, ring: 0.45 },
  marimba: { harmonics: [1, 0, 0, 0.22], attack: 0.005, decay: 0.3, ring: 0.25 },
  bass: { harmonics: [1, 0.45, 0.2, 0.06], attack: 0.012, decay: 0.9, ring: 0.1 },
  growl: { harmonics: [1, 0.55, 0.36, 0.25, 0.17, 0.12, 0.08, 0.04], attack: 0.008, decay: 0.7, ring: 0.06 },
  pad: { harmonics: [1, 0.35, 0.15, 0.08], attack: 0.5, decay: 4, ring: 0.6 },
};

/** A tone that drops to `hertz`, and a hiss. */
const KIT: Readonly<Record<Drum, { hertz: number; tone: number; hiss: number; seconds: number }>> = {
  kick: { hertz: 55, tone: 1, hiss: 0.02, seconds: 0.26 },
  tom: { hertz: 115, tone: 0.7, hiss: 0.04, seconds: 0.26 },
  snare: { hertz: 185, tone: 0.3, hiss: 0.45, seconds: 0.18 },
  hat: { hertz: 0, tone: 0, hiss: 0.2, seconds: 0.06 },
};

const ECHO = { steps: 1.5, volume: 0.22, brightness: 2200 };
const INAUDIBLE = 0.004;

function renderDrum(drum: Drum, sampleRate: number): AudioBuffer {
  const { hertz, tone, hiss, seconds } = KIT[drum];
  const buffer = new AudioBuffer({ length: Math.round(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  let phase = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / sampleRate;
    phase += (2 * Math.PI * hertz * (1 + 1.5 * Math.exp(-time / 0.02))) / sampleRate;
    const envelope = Math.min(1, time / 0.002) * (1 - time / seconds) ** 3;
    samples[index] = envelope * (tone * Math.sin(phase) + hiss * (Math.random() - Math.random()));
  }
  return buffer;
}

/** Synthesises notes as they are needed. Only four drum samples are kept in memory. */
export class Synthesiser {
  private readonly waves = new Map<Instrument, PeriodicWave>();
  private readonly drums = new Map<Drum, AudioBuffer>();
  private readonly echoBus: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly output: AudioNode,
    private readonly stepSeconds: number,
  ) {
    this.echoBus = new GainNode(context);
    this.echoBus.connect(output);
    this.echoBus
      .connect(new DelayNode(context, { delayTime: ECHO.steps * stepSeconds }))
      .connect(new BiquadFilterNode(context, { frequency: ECHO.brightness }))
      .connect(new GainNode(context, { gain: ECHO.volume }))
      .connect(output);
  }

  /** Plays the notes of the step that begins at `time`. Muted layers are skipped. */
  playStep(notes: readonly Note[], time: number, tension: number): void {
    for (const { layer, step, steps, volume, voice } of notes) {
      const gain = volume * layerVolume(layer, tension);
      if (gain < INAUDIBLE) continue;
      const start = time + step * this.stepSeconds;
      const envelope = new GainNode(this.context, { gain: 'drum' in voice ? gain : 0 });
      const source =
        'drum' in voice
          ? this.strike(voice.drum, start)
          : this.sound(voice.instrument, voice.pitch, envelope.gain, gain, start, steps * this.stepSeconds);
      source.connect(envelope).connect(layer === 'melody' || layer === 'harmony' ? this.echoBus : this.output);
      // Otherwise the silent node is still mixed until it is garbage collected.
      source.addEventListener('ended', () => envelope.disconnect(), { once: true });
    }
  }

  private strike(drum: Drum, start: number): AudioScheduledSourceNode {
    const buffer = this.drums.get(drum) ?? renderDrum(drum, this.context.sampleRate);
    this.drums.set(drum, buffer);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.start(start);
    return source;
  }

  private sound(
    instrument: Instrument,
    pitch: number,
    envelope: AudioParam,
    gain: number,
    start: number,
    seconds: number,
  ): AudioScheduledSourceNode {
    const { harmonics, attack, decay, ring } = TIMBRES[instrument];
    const periodicWave = this.waves.get(instrument) ?? new PeriodicWave(this.context, { imag: [0, ...harmonics] });
    this.waves.set(instrument, periodicWave);
    const release = start + Math.max(seconds, 2 * attack);
    const left = gain * Math.exp((start - release) / decay);
    envelope.setValueAtTime(0, start);
    envelope.linearRampToValueAtTime(gain, start + attack);
    envelope.exponentialRampToValueAtTime(left, release);
    envelope.exponentialRampToValueAtTime(left / 20, release + 0.8 * ring);
    envelope.linearRampToValueAtTime(0, release + ring);
    const source = new OscillatorNode(this.context, { periodicWave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    source.start(start);
    source.stop(release + ring);
    return source;
  }
}
