import { type RuleSetId, TICKS_PER_SECOND } from '../core/game';
import { ruleSetOf } from '../core/registry';
import { currentLanguage, t } from './translate';

const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number): string {
  const language = currentLanguage();
  if (!numberFormats.has(language)) numberFormats.set(language, new Intl.NumberFormat(language));
  return numberFormats.get(language)!.format(value);
}

/** A whole number as it is typed: plain digits, or grouped by spaces or as `formatNumber` groups them. */
export function parseCount(text: string): number | null {
  const typed = text.trim();
  const count = Number(typed.replace(/\D/g, ''));
  const isCount = /^(\d+|\d{1,3}(\s\d{3})+)$/.test(typed) || typed === formatNumber(count);
  return isCount ? count : null;
}

export function formatLead(lead: number): string {
  return `${lead > 0 ? '+' : lead < 0 ? '−' : ''}${formatNumber(Math.abs(lead))}`;
}

/** Ticks as `m:ss` or `h:mm:ss`, with `decimals` places of a second. */
export function formatTime(ticks: number, decimals: 0 | 1 | 2 = 0): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value).padStart(2, '0');
  const whole = `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`}:${pad(seconds % 60)}`;
  const hundredths = pad(Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND));
  return decimals === 0 ? whole : `${whole}.${hundredths.slice(0, decimals)}`;
}

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' });
}

export function formatScore(ruleSet: RuleSetId, score: number): string {
  const { unit } = ruleSetOf(ruleSet).score;
  return unit === 'time' ? formatTime(score, 2) : t(`units.${unit}`, { count: score, number: formatNumber(score) });
}
