import { cleanText, LINE_END } from './cleaning';
import { decodeText } from './encoding';
import { checkRows } from './faults';
import { type Finding, type MapReport, MAX_FILE_BYTES, type Place, refusedReport } from './report';
import { codePoints } from './counting';

export { checkRows } from './faults';
export { type Finding, type MapReport, type Mark, MAX_FILE_BYTES, passesStrict, refusedReport } from './report';

export interface ReadOptions {
  /** Without its folder. If left out, the name is not judged. */
  readonly fileName?: string;
  /** Reads every capital letter that is not a tile as floor, where that makes the map valid. */
  readonly enemiesAsFloor?: boolean;
}

const ENEMY = /[ABDF-OQ-Z]/g;

function placeOf(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: codePoints(lines.at(-1)!) + 1 };
}

/** Reads and judges a map file. Whatever the bytes are, the answer is a report. */
export function readBer(bytes: Uint8Array, { fileName, enemiesAsFloor = false }: ReadOptions = {}): MapReport {
  if (bytes.length > MAX_FILE_BYTES) return refusedReport('too-large');
  const { text, marked } = decodeText(bytes);
  const nul = text.indexOf('\0');
  if (nul >= 0) return refusedReport('not-text', {}, placeOf(text, nul));
  const grid = cleanText(text);
  if (grid.rows.length === 0) return refusedReport('empty');

  const notes: Finding[] = [...grid.notes];
  if (marked) notes.unshift({ code: 'encoding', values: { encoding: marked } });
  if (fileName !== undefined && !/.\.ber$/s.test(fileName)) notes.push({ code: 'file-name', values: {} });

  let report = checkRows(grid.rows, grid.locate);
  if (!report.valid && report.errors.every((error) => error.code === 'unknown-character')) {
    const floored = checkRows(
      grid.rows.map((row) => row.replace(ENEMY, '0')),
      grid.locate,
    );
    if (floored.valid) {
      const enemies = [...new Set(grid.rows.join('').match(ENEMY))].sort();
      if (enemiesAsFloor) notes.push({ code: 'enemies', values: { letters: enemies.join(', ') } });
      report = enemiesAsFloor ? floored : { ...report, enemies };
    }
  }
  return { ...report, notes: [...notes, ...report.notes] };
}
