import { SIDES } from '../../../../games/core/match';
import { clockTension } from '../../../platform/sound/tension';
import type { OpenMatch } from './open-match';

/** The highest music tension of the two sides and the clock. */
export function matchTension({ module, match, limitTicks }: OpenMatch): number {
  const runners = SIDES.filter((side) => !match.hasEnded(side)).map((side) => match.playthroughOf(side));
  const clock = limitTicks ? runners.map(({ tick }) => clockTension(limitTicks - tick)) : [];
  return Math.max(0, ...clock, ...runners.map((runner) => module.music.tension(runner)));
}
