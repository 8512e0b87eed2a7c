import type { Sound } from '../../../drawing/view';
import type { DescentEvent } from '../rules/state';

// Volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide, change of slide,
// pitch jump, time of the jump, repeat time, noise.
export const SOUNDS: Readonly<Record<Exclude<DescentEvent['kind'], 'tread'>, Sound>> = {
  step: [0.09, 0.1, 170, 0, 0.004, 0.04, 1, 1.4, 0, 0, 0, 0, 0, 0.6],
  oil: [0.4, 0, 190, 0.02, 0.16, 0.2, 0, 1.2, 6, 0, 70, 0.06, 0.07],
  coins: [0.28, 0, 1175, 0, 0.04, 0.16, 1, 1.5, 0, 0, 393, 0.05],
  gem: [0.32, 0, 1047, 0, 0.12, 0.4, 0, 1.6, 0, 0, 262, 0.05, 0.06],
  chest: [0.5, 0, 392, 0.01, 0.3, 0.5, 1, 1.3, 0, 0, 131, 0.06, 0.07],
  map: [0.3, 0, 587, 0.04, 0.1, 0.35, 0, 1.2, 0, 0, 293, 0.09, 0, 0.3],
  compass: [0.3, 0, 880, 0.01, 0.1, 0.45, 0, 1.2, 0, 0, 440, 0.1],
  pick: [0.3, 0, 700, 0, 0.03, 0.25, 2, 1.8, 0, 0, 350, 0.04],
  dig: [0.6, 0.1, 110, 0, 0.06, 0.4, 4, 1.6, -1, 0, 0, 0, 0, 1.4],
  roar: [0.55, 0.05, 130, 0.06, 0.25, 0.45, 2, 2.2, -1.2, 0, 0, 0, 0.04, 0.7],
  bite: [0.7, 0.05, 260, 0, 0.12, 0.5, 3, 2.4, -7, 0, 0, 0, 0, 1.2],
  stairs: [0.4, 0, 784, 0.01, 0.34, 0.4, 1, 1.1, 0, 0, -131, 0.09, 0.1],
  arrive: [0.45, 0, 98, 0.02, 0.3, 1.4, 1, 0.8],
  dark: [0.45, 0, 220, 0.05, 0.4, 1.2, 0, 1.2, -0.6],
};

/** A hunter's step, from far to near. */
export const TREADS: readonly Sound[] = [0.14, 0.28, 0.46, 0.7].map((volume) => [
  volume,
  0.08,
  74,
  0.004,
  0.03,
  0.12,
  1,
  1.8,
  -1.5,
  0,
  0,
  0,
  0,
  0.25,
]);

/** Each second, while the lantern is low. */
export const GUTTER: Sound = [0.22, 0, 330, 0, 0.01, 0.12, 1, 1.2];
