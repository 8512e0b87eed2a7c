import { type CSSProperties, type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { RevisionId } from '../../../games/core/game';
import type { Sound } from '../../../games/drawing/view';
import { formatScore } from '../../../games/core/formatting/score-text';
import { reducedMotion } from '../../platform/data/arcade';
import { playSound } from '../../platform/sound/audio';
import './result-animation.css';

/** Keys are ignored for this long, so that presses left over from the game do not dismiss the result. */
const IGNORE_KEYS_MS = 500;
const COUNT_MS = 1100;
const COUNT_STEPS = 22;
const NOTE_MS = 110;
const TICK: Sound = [0.2, 0, 520, 0, 0.01, 0.03, 1];
const CHIME: Sound = [0.55, 0, 392, 0.005, 0.09, 0.3, 1, 1.4];
/** Note offsets in semitones. A win or a new best gets the longer tune. */
const TUNES = { plain: [0, 7], triumph: [0, 4, 7, 12, 7, 12, 16, 19, 24] } as const;
const CONFETTI = 36;

/** How far the count has come, from 0 to 1. */
const useCount = create(() => 1);
/** The result that was last animated. Coming back to it, as from its replay, does not animate it again. */
let lastAnimated: string | undefined;

function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations === 1) animation.finish();
  }
}

/**
 * Counts the scores up, and then lets whatever has the class `after-count` fall into place. Any key or click skips it all.
 * `id` names the result.
 */
export function useResultAnimation(id: string, isWin: boolean): void {
  const tuneOf = useEffectEvent(() => TUNES[isWin ? 'triumph' : 'plain']);
  useLayoutEffect(() => {
    if (lastAnimated === id) return finishAnimations();
    lastAnimated = id;
    const { dataset } = document.body;
    const timers: ReturnType<typeof setTimeout>[] = [];
    const after = (ms: number, act: () => void): unknown => timers.push(setTimeout(act, ms));
    const finishCount = (): void => {
      if (!('counting' in dataset)) return;
      delete dataset.counting;
      useCount.setState(1, true);
      tuneOf().forEach((note, index) => after(index * NOTE_MS, () => playSound(CHIME, 2 ** (note / 12))));
    };
    const skip = (): void => {
      finishCount();
      finishAnimations();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const ignoresKeys = 'ignoringKeys' in dataset;
      const confirms = event.code === 'Enter' || event.code === 'Space';
      // Enter or Space during the animation only skips it, and does not press Play again.
      if (ignoresKeys || (confirms && 'counting' in dataset)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      if (!event.repeat && (confirms || !ignoresKeys)) skip();
    };

    Object.assign(dataset, { ignoringKeys: '', counting: '' });
    useCount.setState(0, true);
    after(IGNORE_KEYS_MS, () => delete dataset.ignoringKeys);
    for (let step = 1; step <= COUNT_STEPS; step++) {
      after((step * COUNT_MS) / COUNT_STEPS, () => {
        if (step === COUNT_STEPS || !('counting' in dataset)) return finishCount();
        useCount.setState(1 - (1 - step / COUNT_STEPS) ** 2, true);
        playSound(TICK, 1 + step / COUNT_STEPS);
      });
    }
    if (reducedMotion()) finishCount();
    window.addEventListener('keydown', onKeyDown, true);
    window.addEventListener('pointerdown', skip, true);
    return () => {
      timers.forEach(clearTimeout);
      delete dataset.ignoringKeys;
      delete dataset.counting;
      useCount.setState(1, true);
      window.removeEventListener('keydown', onKeyDown, true);
      window.removeEventListener('pointerdown', skip, true);
    };
  }, [id]);
}

/** The score itself is there from the start, for a screen reader. The count is drawn over it. */
export function CountedScore({ ruleSet, score }: { readonly ruleSet: RevisionId; readonly score: number }): ReactNode {
  const share = useCount();
  return (
    <span className="counted" data-count={share < 1 ? formatScore(ruleSet, Math.round(score * share)) : undefined}>
      {formatScore(ruleSet, score)}
    </span>
  );
}

/** Bursts from over the score, when the count has ended. */
export function Confetti(): ReactNode {
  return (
    <span className="confetti" aria-hidden>
      {Array.from({ length: CONFETTI }, (_, index) => {
        // The golden angle spreads any number of pieces evenly.
        const [angle, reach] = [index * 2.4, 0.35 + (0.65 * index) / CONFETTI];
        return (
          <i key={index} style={{ '--x': Math.cos(angle) * reach, '--y': Math.sin(angle) * reach } as CSSProperties} />
        );
      })}
    </span>
  );
}
