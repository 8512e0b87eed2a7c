import { ramp } from '../../../platform/sound/tension';

interface WallProgress {
  readonly lives: number;
  readonly bricksLeft: number;
  readonly combo: number;
}

/** Grows as a wall nears its end and with a long combo, and is high on the last life. */
export function tension({ state: { lives, bricksLeft, combo } }: { readonly state: WallProgress }): number {
  const play = Math.max(ramp(bricksLeft, 20, 3), ramp(combo, 2, 12));
  return lives <= 1 ? 0.8 + 0.2 * play : 0.25 + 0.4 * play;
}
