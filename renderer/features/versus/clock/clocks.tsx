import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import type { Sound, ViewServices } from '../../../../games/drawing/view';
import { t } from '../../../../games/text/translate';
import type { Scene } from '../../../platform/stage/scene';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import './clocks.css';
import type { Countdown } from './countdown';

const COUNT: Sound = [0.6, 0, 440, 0.005, 0.08, 0.1, 1];
const GO: Sound = [0.7, 0, 880, 0.005, 0.25, 0.25, 1];

export function CountdownDigits({ countdown, services }: { countdown: Countdown; services: ViewServices }): ReactNode {
  const count = useStore(countdown.count);
  useEffect(() => {
    services.play(COUNT);
    return countdown.count.subscribe((next) => services.play(next > 0 ? COUNT : GO));
  }, [countdown, services]);
  return (
    <p className="countdown" role="timer" aria-live="assertive">
      <span key={count}>{count}</span>
    </p>
  );
}

/** `ticksLeft` is read on every frame. Below zero, a tie is being played out. */
export function TimeLeft({ scene, ticksLeft }: { readonly scene: Scene; readonly ticksLeft: () => number }): ReactNode {
  const seconds = useSceneValue(scene, () => (ticksLeft() < 0 ? -1 : Math.ceil(ticksLeft() / TICKS_PER_SECOND)));
  return (
    <p className="time-left" role="timer" aria-label={t('versus.timeLeft')} data-short={seconds <= 10 || undefined}>
      {seconds < 0 ? t('versus.overtime') : formatTime(seconds * TICKS_PER_SECOND)}
    </p>
  );
}
