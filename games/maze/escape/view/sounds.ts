import type { Sound } from '../../../drawing/view';
import type { MazeEvent } from '../rules/state';

// Volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide, change of slide,
// pitch jump, time of the jump, repeat time.
export const SOUNDS: Readonly<Record<MazeEvent, Sound>> = {
  step: [0.12, 0.04, 420, 0, 0.004, 0.03, 1, 1.4],
  bump: [0.4, 0.05, 95, 0, 0.015, 0.08, 1, 1.2, -3],
  halt: [0.22, 0, 660, 0, 0.015, 0.07, 1, 1.2],
  return: [0.35, 0, 780, 0.01, 0.07, 0.18, 0, 1.3, -5],
  'show-path': [0.3, 0, 660, 0.01, 0.1, 0.22, 0, 1.2, 0, 0, 330, 0.06],
  'hide-path': [0.25, 0, 660, 0.01, 0.07, 0.14, 0, 1.2, 0, 0, -220, 0.05],
  escape: [0.5, 0, 392, 0.02, 0.32, 0.5, 1, 1.1, 0, 0, 131, 0.09, 0.1],
};

/** The fanfare of `escape`, falling: a bot got out first. */
export const OUTRUN_SOUND: Sound = [0.4, 0, 392, 0.02, 0.26, 0.4, 1, 1.1, 0, 0, -65, 0.1, 0.11];
