import { GAME_BITS } from '../../../core/input';
import { clamp } from '../../../core/numbers';

/** Speeds to each side. Few of them, so that a mouse does not write a new input into the log at every tick. */
export const SPEED_LEVELS = 8;

/** The input for a share of the paddle's top speed, from -1 (left) to 1 (right). 1 to 8 go right, 9 to 16 left. */
export function speedInput(speed: number): number {
  const level = Math.round(Math.abs(clamp(speed, -1, 1)) * SPEED_LEVELS);
  return level > 0 && speed < 0 ? SPEED_LEVELS + level : level;
}

/** An input that names no speed leaves the paddle still. */
export function inputSpeed(input: number): number {
  const code = input & GAME_BITS;
  if (code <= SPEED_LEVELS) return code / SPEED_LEVELS;
  return code <= 2 * SPEED_LEVELS ? (SPEED_LEVELS - code) / SPEED_LEVELS : 0;
}
