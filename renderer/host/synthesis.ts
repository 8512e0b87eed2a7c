import { readVoice, type Tune } from './notation';

/** The tunes are soft, so this loses nothing and halves the work. */
const SAMPLE_RATE = 22_050;
const ATTACK_SECONDS = 0.015;
const TAIL_SECONDS = 2;

/** Plays a tune into a buffer, off the main thread, so that looping it costs next to nothing. */
export async function renderTune({ stepSeconds, brightness, voices }: Tune): Promise<AudioBuffer> {
  const parts = voices.map((voice) => ({ ...voice, ...readVoice(voice.notes) }));
  const steps = Math.max(...parts.map((part) => part.steps));
  const length = Math.round(steps * stepSeconds * SAMPLE_RATE);
  const studio = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const filter = new BiquadFilterNode(studio, { type: 'lowpass', frequency: brightness });
  filter.connect(studio.destination);

  for (const { wave, volume, ring, notes, steps: partSteps } of parts) {
    for (let first = 0; first < steps; first += partSteps) {
      for (const note of notes) {
        const start = (first + note.step) * stepSeconds;
        const end = start + note.steps * stepSeconds + ring;
        const envelope = new GainNode(studio, { gain: 0 });
        envelope.gain.setValueAtTime(0, start);
        envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
        envelope.gain.exponentialRampToValueAtTime(volume / 20, end - ATTACK_SECONDS);
        envelope.gain.linearRampToValueAtTime(0, end);
        const oscillator = new OscillatorNode(studio, { type: wave, frequency: note.hertz });
        oscillator.connect(envelope).connect(filter);
        oscillator.start(start);
        oscillator.stop(end);
      }
    }
  }

  const samples = (await studio.startRendering()).getChannelData(0);
  // The last notes ring on into the loop's start.
  for (let index = length; index < samples.length; index++) samples[index - length]! += samples[index]!;
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(samples.subarray(0, length), 0);
  return loop;
}
