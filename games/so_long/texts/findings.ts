import { t } from '../../text/translate';
import { type LegendFault, MEANINGS } from '../ber/legend';
import type { Finding } from '../ber/report';
import type { en } from './en';

type Cause = keyof typeof en.findings.unreadable;

/** Names a character so that it shows, and cannot steer a terminal. One that might pass for ASCII gets its number too. */
function nameCharacter(character: string): string {
  const number = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  if (/[\p{C}\p{Z}\p{M}]/u.test(character) && character !== ' ') return number;
  return /[ -~]/.test(character) ? `“${character}”` : `“${character}” (${number})`;
}

function explain({ code, values }: Finding): string {
  switch (code) {
    case 'unreadable':
      return t(`so_long.findings.unreadable.${(values.cause ?? 'missing') as Cause}`, values);
    case 'too-large':
      return t('width' in values ? 'so_long.findings.too-large' : 'so_long.findings.fileTooLarge', values);
    case 'unknown-character':
      return t('so_long.findings.unknown-character', { ...values, character: nameCharacter(String(values.character)) });
    case 'bad-legend':
      return t(`so_long.findings.bad-legend.${values.reason as LegendFault['reason']}`, {
        text: String(values.text).replace(/\p{C}/gu, '?'),
        meanings: MEANINGS.join(', '),
      });
    default:
      return t(`so_long.findings.${code}`, values);
  }
}

/** A map's fault or note in plain words, with its place in the file. */
export function describeFinding(finding: Finding): string {
  const { line, column } = finding;
  const text = explain(finding);
  if (line === undefined) return text;
  if (column === undefined) return t('so_long.findings.atLine', { line, text });
  return t('so_long.findings.atCell', { line, column, text });
}
