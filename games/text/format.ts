import { currentLanguage } from './translate';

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

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' });
}
