export const DAILY_PREFIX = 'daily-';

/** The key of every game's challenge on a day, which is written `YYYY-MM-DD`. */
export function dailyKey(day: string): string {
  return DAILY_PREFIX + day;
}
