import { useEffect, useEffectEvent } from 'react';
import { useArcade } from '../data/arcade';
import { logFault, optionally } from '../faults';
import { arrange } from './arrangement';
import { context, keepAwake } from './audio';
import { Synthesiser } from './synthesis';
import { follow } from './tension';
import type { Tune } from './tune';

const HEADROOM = 0.33;
const FADE_SECONDS = 0.08;
const SILENT_AFTER_MS = 600;
/** Notes are handed to the audio thread this far ahead, so that a slow frame does not make one late. */
const AHEAD_SECONDS = 0.7;
const TOP_UP_MS = 200;
const FIRST_NOTE_SECONDS = 0.04;

/** The step at which each tune stopped: a pause or a restart does not begin it again. */
const positions = new WeakMap<Tune, number>();

/** Returns how to stop. */
function playMusic(tune: Tune, volume: number, readTension: () => number): () => void {
  const { stepSeconds } = tune;
  const score = arrange(tune);
  const fader = new GainNode(context, { gain: volume * HEADROOM });
  fader.connect(context.destination);
  const synthesiser = new Synthesiser(context, fader, stepSeconds);

  let step = positions.get(tune) ?? 0;
  const origin = context.currentTime + FIRST_NOTE_SECONDS - step * stepSeconds;
  const comingStep = (): number => Math.ceil((context.currentTime - origin) / stepSeconds);
  let heard = readTension();
  const topUp = (): void => {
    const tension = readTension();
    // After a stall, the steps that were missed are left out.
    step = Math.max(step, comingStep());
    for (; origin + step * stepSeconds < context.currentTime + AHEAD_SECONDS; step++) {
      heard = follow(heard, tension, stepSeconds);
      synthesiser.playStep(score[step % score.length]!, origin + step * stepSeconds, heard);
    }
  };
  topUp();
  const release = keepAwake();
  const timer = setInterval(() => {
    try {
      topUp();
    } catch (error) {
      // If the music fails, the game continues without it.
      clearInterval(timer);
      logFault(error);
    }
  }, TOP_UP_MS);

  return () => {
    clearInterval(timer);
    positions.set(tune, comingStep() % score.length);
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    setTimeout(() => fader.disconnect(), SILENT_AFTER_MS);
    release();
  };
}

/** `tension` gives 0 to 1, and is read a few times a second while the tune plays. */
export function useMusic(tune: Tune, playing: boolean, tension: () => number): void {
  const volume = useArcade(({ settings }) => (settings.muted ? 0 : settings.musicVolume));
  const readTension = useEffectEvent(tension);
  useEffect(() => {
    const stop = playing && volume > 0 ? optionally(() => playMusic(tune, volume, () => readTension())) : undefined;
    return () => stop && optionally(stop);
  }, [tune, playing, volume]);
}
