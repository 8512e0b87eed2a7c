import type { Sound } from '../../../drawing/view';

/** Volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, its time, repeat, noise. */
export const SOUNDS = {
  served: [0.4, 0, 440, 0.005, 0.03, 0.08, 1, 1, 0, 0, 220, 0.04],
  edge: [0.3, 0.02, 196, 0, 0.01, 0.04, 1],
  paddle: [0.7, 0, 147, 0, 0.03, 0.09, 1, 1.4, 3],
  infected: [0.6, 0, 220, 0.01, 0.1, 0.25, 2, 1, -1.5],
  cracked: [0.6, 0.05, 130, 0, 0.015, 0.08, 4, 1.5, 0, 0, 0, 0, 0, 1.2],
  destroyed: [0.55, 0, 392, 0, 0.025, 0.16, 1, 1.6, 0, 0, 0, 0, 0, 0.08],
  magnet: [0.35, 0, 330, 0.08, 0.12, 0.25, 0, 1, 2],
  cleared: [0.6, 0, 392, 0.01, 0.3, 0.4, 1, 1, 0, 0, 131, 0.09, 0.09],
  slide: [0.6, 0, 55, 0.15, 0.35, 0.4, 1, 1, 0.1, 0, 0, 0, 0, 2.5],
  lost: [0.7, 0, 262, 0.01, 0.2, 0.45, 2, 1, -0.9],
} satisfies Record<string, Sound>;

/** Two octaves of a pentatonic scale, in semitones, so that any combo makes a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export function comboPitch(combo: number): number {
  return 2 ** (SCALE[Math.min(combo, SCALE.length - 1)]! / 12);
}
