import { useEffect } from 'react';
import { useArcade } from '../data/arcade';
import { context, keepAwake } from './audio';
import type { Tune } from './notation';
import { renderTune } from './synthesis';

const HEADROOM = 0.3;
const FADE_SECONDS = 0.08;

/** Each loop, and where it stopped: a pause or a restart does not begin it again. */
const loops = new Map<Tune, { readonly buffer: Promise<AudioBuffer>; position: number }>();

/** Returns how to stop. */
function playMusic(tune: Tune): () => void {
  const { muted, musicVolume } = useArcade.getState().settings;
  if (muted || musicVolume === 0) return () => undefined;
  const loop = loops.get(tune) ?? { buffer: renderTune(tune), position: 0 };
  loops.set(tune, loop);

  const playing = loop.buffer.then((buffer) => {
    const release = keepAwake();
    const fader = new GainNode(context, { gain: 0 });
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const startedAt = context.currentTime;
    source.connect(fader).connect(context.destination);
    fader.gain.setTargetAtTime(musicVolume * HEADROOM, startedAt, FADE_SECONDS);
    source.start(startedAt, loop.position);
    return () => {
      const now = context.currentTime;
      loop.position = (loop.position + now - startedAt) % buffer.duration;
      fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
      source.stop(now + 5 * FADE_SECONDS);
      release();
    };
  });
  return () => void playing.then((stop) => stop());
}

export function useMusic(tune: Tune, playing: boolean): void {
  useEffect(() => (playing ? playMusic(tune) : undefined), [tune, playing]);
}
