import { currentLanguage } from '../../../games/text/translate';

const DAY_MS = 86_400_000;
const A_MONDAY = Date.UTC(2024, 0, 1);

const dayAt = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 10);

/** Days are written `YYYY-MM-DD` and months `YYYY-MM`. Both are computed in UTC, which has no daylight saving. */
function format(moment: number | string, options: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleDateString(currentLanguage(), { ...options, timeZone: 'UTC' });
}

export function isDay(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

export function formatDay(day: string): string {
  return format(day, { dateStyle: 'medium' });
}

export function formatMonth(month: string): string {
  return format(month, { month: 'long', year: 'numeric' }).replace(/^./, (first) => first.toUpperCase());
}

export function monthAfter(month: string, months: number): string {
  const date = new Date(month);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + months)).slice(0, 7);
}

export function daysOf(month: string): string[] {
  const days = Array.from({ length: 31 }, (_, index) => dayAt(Date.parse(month) + index * DAY_MS));
  return days.filter((day) => day.startsWith(month));
}

/** From 0, for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function weekdayNames(): string[] {
  return Array.from({ length: 7 }, (_, index) => format(A_MONDAY + index * DAY_MS, { weekday: 'short' }));
}
