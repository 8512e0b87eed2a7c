import type { Mood } from '../../rules/state';
import type { Tint } from '../art/canvas';

/** The colour of a creature's eyes, and of the rings that show its steps. */
export const MOOD_TINTS: Readonly<Record<Mood, Tint>> = {
  dormant: '150 130 220',
  asleep: '150 130 220',
  prowling: '200 170 255',
  searching: '255 190 90',
  lured: '125 240 176',
  hunting: '255 60 60',
  sated: '130 140 160',
  stunned: '130 140 160',
};
