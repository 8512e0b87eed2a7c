import type { Sound } from '../../drawing/view';
import type { Event } from '../rules/v1/rules';

/** ZzFX: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, its time, repeat, noise. */
export const SOUNDS: Readonly<Record<Event['type'], Sound>> = {
  step: [0.14, 0.15, 190, 0, 0.005, 0.035, 1, 1, -4, 0, 0, 0, 0, 1.5],
  bump: [0.4, 0.05, 95, 0, 0.015, 0.08, 1, 1.4, -1.5, 0, 0, 0, 0, 0.6],
  undo: [0.2, 0, 440, 0.01, 0.01, 0.06, 1, 1, -9],
  gem: [0.4, 0, 988, 0, 0.05, 0.2, 1, 1.4, 0, 0, 331, 0.05],
  open: [0.4, 0, 262, 0.06, 0.22, 0.35, 1, 1, 0, 0, 131, 0.09, 0.1],
  win: [0.5, 0, 523, 0.01, 0.32, 0.5, 1, 1.2, 0, 0, 131, 0.08, 0.09],
};
