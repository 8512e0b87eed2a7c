import type { Mark } from '../core/challenges/claim';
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
export function formatTime(ticks: number, decimals: 0 | 1 | 2 | 3 = 0): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value).padStart(2, '0');
  const whole = `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`}:${pad(seconds % 60)}`;
  const thousandths = String(Math.floor(((ticks % TICKS_PER_SECOND) * 1000) / TICKS_PER_SECOND)).padStart(3, '0');
  return decimals === 0 ? whole : `${whole}.${thousandths.slice(0, decimals)}`;
}

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' });
}

export function formatScore(ruleSet: RuleSetId, score: number): string {
  const { unit } = ruleSetOf(ruleSet).score;
  return unit === 'time' ? formatTime(score, 2) : t(`units.${unit}`, { count: score, number: formatNumber(score) });
}

/** A tick is shorter than a hundredth of a second, so two times may need a third decimal to differ. */
function formatTimeBeside(ticks: number, other: number): string {
  return formatTime(ticks, ticks !== other && formatTime(ticks, 2) === formatTime(other, 2) ? 3 : 2);
}

/** The gap between two scores. One that is not zero never reads as zero. */
export function formatMargin(ruleSet: RuleSetId, gap: number): string {
  return ruleSetOf(ruleSet).score.unit === 'time' ? formatTimeBeside(gap, 0) : formatScore(ruleSet, gap);
}

/** What sets `mark` apart from the nearest of `others` whose score reads the same, if there is one. */
export function formatTieBreak(ruleSet: RuleSetId, mark: Mark, others: readonly Mark[]): string | undefined {
  const { tieBreak } = ruleSetOf(ruleSet).score;
  const [shown, second] = [formatScore(ruleSet, mark.score), mark.rank[1]];
  const alike = others.filter(({ score }) => formatScore(ruleSet, score) === shown);
  const gaps = alike
    .filter(({ score, rank }) => score === mark.score && rank[1] !== second)
    .map(({ rank }) => rank[1] - second);
  if (!tieBreak || gaps.length === 0)
    return alike.some(({ score }) => score !== mark.score) ? formatTime(mark.score, 3) : undefined;
  const [nearest] = gaps.sort((one, other) => Math.abs(one) - Math.abs(other));
  if (tieBreak === 'time') return formatTimeBeside(second, second + nearest!);
  return t(`versus.tieBreak.${tieBreak}`, { number: formatNumber(Math.abs(second)) });
}
