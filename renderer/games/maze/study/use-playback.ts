import { useEffect, useEffectEvent, useState } from 'react';
import { clamp } from '../../../../games/core/numbers';

export interface Playback {
  /** The steps that have been made. */
  readonly step: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  /** At the end, it plays again from the beginning. */
  readonly toggle: () => void;
  /** Also pauses. */
  readonly seek: (step: number) => void;
}

/** Counts up to `steps`, at `perSecond` times the speed. With `pausedAt` it begins paused, on that step. */
export function usePlayback(steps: number, perSecond: number, pausedAt?: number): Playback {
  const [position, setPosition] = useState(pausedAt ?? 0);
  const [wanted, setWanted] = useState(pausedAt === undefined);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && position < steps;
  const advance = useEffectEvent((ms: number) =>
    setPosition((at) => Math.min(steps, at + (ms / 1000) * perSecond * speed)),
  );
  useEffect(() => {
    if (!playing) return undefined;
    let before: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      advance(Math.min(100, now - (before ?? now)));
      before = now;
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [playing]);
  return {
    step: Math.floor(position),
    playing,
    speed,
    setSpeed,
    toggle() {
      if (position >= steps) setPosition(0);
      setWanted(!playing);
    },
    seek(step) {
      setWanted(false);
      setPosition(clamp(step, 0, steps));
    },
  };
}
