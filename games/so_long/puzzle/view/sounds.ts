import type { Sound } from '../../../drawing/view';
import type { Event } from '../rules/rules';
import type { EnemyKind } from '../../shared/pieces';

/** ZzFX: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, its time, repeat, noise. */
const SOUNDS: Readonly<Record<Exclude<Event['type'], 'caught'>, Sound>> = {
  step: [0.14, 0.15, 190, 0, 0.005, 0.035, 1, 1, -4, 0, 0, 0, 0, 1.5],
  bump: [0.4, 0.05, 95, 0, 0.015, 0.08, 1, 1.4, -1.5, 0, 0, 0, 0, 0.6],
  undo: [0.2, 0, 440, 0.01, 0.01, 0.06, 1, 1, -9],
  gem: [0.4, 0, 988, 0, 0.05, 0.2, 1, 1.4, 0, 0, 331, 0.05],
  open: [0.4, 0, 262, 0.06, 0.22, 0.35, 1, 1, 0, 0, 131, 0.09, 0.1],
  win: [0.5, 0, 523, 0.01, 0.32, 0.5, 1, 1.2, 0, 0, 131, 0.08, 0.09],
  wait: [0.22, 0, 740, 0, 0.005, 0.05, 1, 2, 0, 0, -185, 0.03],
  slide: [0.16, 0.05, 1500, 0.04, 0.08, 0.2, 0, 1, 2, 0, 0, 0, 0, 2.5],
  key: [0.32, 0, 1568, 0, 0.09, 0.18, 1, 2.2, 0, 0, 392, 0.035, 0.045],
  gate: [0.34, 0, 170, 0, 0.16, 0.18, 2, 1.6, -0.6, 0, 0, 0, 0.05, 0.5],
  push: [0.32, 0.1, 72, 0.01, 0.08, 0.07, 2, 0.8, 0, 0, 0, 0, 0, 3],
  fill: [0.55, 0.05, 140, 0, 0.04, 0.3, 0, 1.6, -1.2, 0, 0, 0, 0, 1.2],
  portal: [0.3, 0, 280, 0.02, 0.14, 0.22, 0, 1, 12, 0, 0, 0, 0.09],
};

/** A snap, an alarm, a squelch and a wail. */
const CATCHES: Readonly<Record<EnemyKind | 'trap', Sound>> = {
  trap: [0.45, 0, 920, 0, 0.03, 0.36, 2, 2.4, -7, 0, -420, 0.04, 0, 0.9],
  patrol: [0.36, 0, 466, 0.005, 0.3, 0.24, 2, 1, 0, 0, -92, 0.11, 0.12],
  wanderer: [0.5, 0, 330, 0.01, 0.22, 0.25, 0, 1.8, -5, 0, 0, 0, 0.13, 0.2],
  chaser: [0.4, 0, 700, 0.06, 0.22, 0.4, 1, 0.7, -1.6, 0, -41, 0.15],
};

export function soundOf(event: Event): Sound {
  return event.type === 'caught' ? CATCHES[event.by] : SOUNDS[event.type];
}
