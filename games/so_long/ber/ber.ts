import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type CleanGrid, cleanText, LINE_END } from './cleaning';
import { codePoints } from './counting';
import { checkRows } from './faults';
import { applyLegend, completeLegend, type Legend, parseLegend } from './legend';
import { type Finding, type MapReport, MAX_FILE_BYTES, type Place, refusedReport } from './report';

export interface ReadOptions {
  /** Without its folder. If left out, the name is not judged. */
  readonly fileName?: string;
  /** Reads it as a bonus map, as a legend line does too. This stands over that line, and may be empty. */
  readonly legend?: Legend;
}

function placeOf(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: codePoints(lines.at(-1)!) + 1 };
}

function readBonusGrid({ rows, legends, locate }: CleanGrid, given: Legend = {}): MapReport {
  const lines = legends.slice(0, 2).map(({ line, text, inGrid }, index) => {
    const { legend, fault } = parseLegend(text);
    return { line, legend, fault: inGrid || index > 0 ? { reason: 'misplaced', text: '' } : fault };
  });
  const legend = completeLegend(rows, { ...lines[0]?.legend, ...given });
  const report = checkRows(applyLegend(rows, legend), { bonus: true, locate });
  const faults = lines.flatMap(({ line, fault }): Finding[] =>
    fault ? [{ code: 'bad-legend', line, values: fault }] : [],
  );
  const notes = lines.slice(0, 1).map(({ line }): Finding => ({ code: 'legend', line, values: {} }));
  return {
    ...report,
    valid: report.valid && faults.length === 0,
    errors: [...faults, ...report.errors],
    notes: [...notes, ...report.notes],
    bonus: { written: report.rows.length > 0 ? rows : [], legend },
  };
}

/** Reads and judges a map file. Whatever the bytes are, the answer is a report. */
export function readBer(bytes: Uint8Array, { fileName, legend }: ReadOptions = {}): MapReport {
  if (bytes.length > MAX_FILE_BYTES) return refusedReport('too-large');
  const text = legacyHookDecode(bytes);
  const nul = text.indexOf('\0');
  if (nul >= 0) return refusedReport('not-text', {}, placeOf(text, nul));
  const grid = cleanText(text, Object.keys(legend ?? {}));
  if (grid.rows.length === 0) return refusedReport('empty');

  const notes: Finding[] = [...grid.notes];
  const marked = getBOMEncoding(bytes);
  if (marked) notes.unshift({ code: 'encoding', values: { encoding: marked === 'utf-8' ? 'UTF-8' : 'UTF-16' } });
  if (fileName !== undefined && !/.\.ber$/s.test(fileName)) notes.push({ code: 'file-name', values: {} });

  if (legend || grid.legends.length > 0) {
    const bonus = readBonusGrid(grid, legend);
    return { ...bonus, notes: [...notes, ...bonus.notes] };
  }

  const report = checkRows(grid.rows, grid);
  return { ...report, notes: [...notes, ...report.notes] };
}
