import { ZZFX } from 'zzfx';
import type { Sound } from '../../../games/drawing/view';
import { useArcade } from '../data/arcade';
import { logFault, optionally } from '../faults';

const HEADROOM = 0.35;
/** A running audio device costs processor time even when it plays silence. */
const SLEEP_AFTER_MS = 1500;
/** The same sound twice within this is heard once, however fast a replay runs. */
const REPEAT_GAP_MS = 30;

export const context = ZZFX.audioContext;
const effects = new GainNode(context);
effects.connect(context.destination);

const prepared = new WeakMap<Sound, { buffer: AudioBuffer; playedAt: number }>();
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
let users = 0;

function render(sound: Sound): AudioBuffer {
  const samples = ZZFX.buildSamples(...sound);
  const buffer = context.createBuffer(1, Math.max(1, samples.length), ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function sleepSoon(): void {
  if (users === 0) sleepTimer = setTimeout(() => void context.suspend().catch(logFault), SLEEP_AFTER_MS);
}

/** Keeps the device running until the returned function is called. */
export function keepAwake(): () => void {
  if (context.state === 'suspended') context.resume().catch(logFault);
  clearTimeout(sleepTimer);
  users++;
  return () => {
    users--;
    sleepSoon();
  };
}

sleepSoon();

function startSound(sound: Sound, pitch: number): void {
  const { muted, effectsVolume } = useArcade.getState().settings;
  if (muted || effectsVolume === 0) return;
  const entry = prepared.get(sound) ?? { buffer: render(sound), playedAt: -Infinity };
  prepared.set(sound, entry);
  const now = performance.now();
  if (now - entry.playedAt < REPEAT_GAP_MS) return;
  entry.playedAt = now;
  effects.gain.value = effectsVolume * HEADROOM;
  const source = new AudioBufferSourceNode(context, { buffer: entry.buffer, playbackRate: pitch });
  source.connect(effects);
  source.start();
  source.addEventListener('ended', keepAwake(), { once: true });
}

export function playSound(sound: Sound, pitch = 1): void {
  optionally(() => startSound(sound, pitch));
}
