import { checkRows } from './faults';
import { applyLegend, extraCharacters, type Legend } from './legend';
import type { MapReport } from './report';

/** A map as its author wrote it, from which it can be read again under any legend. */
export interface Letters {
  readonly written: readonly string[];
  /** The file's legend line, which stands over any other legend. */
  readonly own: Legend;
}

/** The extra characters that the file itself gives no meaning. */
export function openLetters({ written, own }: Letters): string[] {
  return extraCharacters(written).filter((letter) => !(letter in own));
}

export function readUnder({ written, own }: Letters, legend: Legend): MapReport {
  return checkRows(applyLegend(written, { ...legend, ...own }), { bonus: true });
}

/** As `parseLegend` reads it. */
export function spellLegend(legend: Legend): string {
  return Object.entries(legend)
    .map((pair) => pair.join('='))
    .join(', ');
}
