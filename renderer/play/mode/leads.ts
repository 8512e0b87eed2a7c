import { clamp } from '../../../games/core/numbers';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import type { Lead } from './match-play';

/** A lead of `full` or more fills the bar. */
export function leadOf(ahead: number, full: number, word: (count: number, number: string) => string): Lead {
  const count = Math.abs(ahead);
  return { share: clamp(ahead / full, -1, 1), margin: word(count, formatNumber(count)) };
}

/** The same gap counts for less as scores grow. `least` keeps the first few points from filling the bar. */
export function leadInPoints(points: number, other: number, least: number): Lead {
  return leadOf(points - other, Math.max(least, points, other), (count, number) =>
    t('units.points', { count, number }),
  );
}
