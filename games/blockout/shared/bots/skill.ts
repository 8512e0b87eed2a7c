import { nextFloat, type Random } from '../../../core/random';

export interface Skill {
  /** Seconds from a change of the ball's course until the paddle answers it. */
  readonly reaction: number;
  /** The standard deviation of the paddle's place, in fields, for a ball that flies one field a second. */
  readonly error: number;
  /** Whether it sends the ball towards bricks, or is content to return it. */
  readonly aims: boolean;
}

export const SKILLS = {
  weak: { reaction: 0.45, error: 0.125, aims: false },
  average: { reaction: 0.3, error: 0.07, aims: false },
  strong: { reaction: 0.15, error: 0.012, aims: true },
} as const satisfies Record<string, Skill>;

/** A bell curve with a standard deviation of 1. */
export function nextDeviation(random: Random): number {
  return 2 * (nextFloat(random) + nextFloat(random) + nextFloat(random)) - 3;
}
