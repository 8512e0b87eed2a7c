import { codePoints, commonest } from './counting';
import { legendIn, parseLegend } from './legend';
import type { Finding, Place } from './report';

/** The grid that a text holds, and what had to be forgiven to find it. */
export interface CleanGrid {
  readonly rows: string[];
  readonly notes: Finding[];
  /** The text after `legend:` in each line that has it, and whether that line stands inside the grid. */
  readonly legends: { readonly line: number; readonly text: string; readonly inGrid: boolean }[];
  /** Where a cell stands in the file. Past the end of its row, that is just after the last cell. */
  readonly locate: (x: number, y: number) => Place;
}

export const LINE_END = /\r\n?|\n/;
const SPACES = ' \t\u00a0';
const SEPARATORS = `${SPACES},;"`;
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const SEPARATOR_RUNS = new RegExp(`[${SEPARATORS}]+`, 'g');
const CELL = new RegExp(`[^${SEPARATORS}]`);
const TOUCHING_CELLS = new RegExp(`[^${SEPARATORS}]{2}`, 'u');
const QUOTED_ROW = new RegExp(`^"[^${SEPARATORS}]+"$`);
const FOREIGN = /[^01PCEpce]/;

function indentOf(line: string): number {
  let indent = 0;
  while (indent < line.length && SPACES.includes(line[indent]!)) indent++;
  return indent;
}

/** A loop, because the regular expression for this takes quadratic time on a long run of inner spaces. */
function trim(line: string): string {
  let end = line.length;
  while (end > 0 && SPACES.includes(line[end - 1]!)) end--;
  return line.slice(indentOf(line), end);
}

/** The range of `lines`, given without their separators, that is left when text above and below the grid is dropped. */
function gridRange(lines: readonly string[]): [start: number, end: number] {
  const usualLengths = commonest(lines.filter((line) => !FOREIGN.test(line)).map((line) => line.length));
  if (usualLengths.length === 0) return [0, lines.length];
  const isText = (line: string): boolean => {
    if (!FOREIGN.test(line)) return false;
    const length = codePoints(line);
    if (!usualLengths.includes(length)) return true;
    const walled = line.startsWith('1') && line.endsWith('1');
    return !walled && line.replace(/[^01]+/g, '').length * 2 < length;
  };
  return [lines.findIndex((line) => !isText(line)), lines.findLastIndex((line) => !isText(line)) + 1];
}

function isSeparated(rows: readonly string[]): boolean {
  return (
    rows.some((row) => SEPARATOR.test(row)) && rows.every((row) => !TOUCHING_CELLS.test(row) || QUOTED_ROW.test(row))
  );
}

function separatedColumn(line: string, x: number): number {
  let column = 0;
  let cells = 0;
  let afterLastCell = 1;
  for (const character of line) {
    column++;
    if (SEPARATORS.includes(character)) continue;
    if (cells++ === x) return column;
    afterLastCell = column + 1;
  }
  return afterLastCell;
}

/** A line that holds only tiles and `known` characters is never taken for a title. */
export function cleanText(text: string, known: readonly string[] = []): CleanGrid {
  const notes: Finding[] = [];
  const note = (code: Finding['code'], place: Place = {}): void => void notes.push({ code, ...place, values: {} });
  if (text.includes('\r')) note('line-ends');

  const lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  const firstBlank = lines.findIndex((line) => !CELL.test(line));
  if (firstBlank >= 0) note('blank-lines', { line: firstBlank + 1 });

  const filled: number[] = [];
  const legends: { line: number; text: string }[] = [];
  lines.forEach((line, index) => {
    const legend = legendIn(line);
    if (legend !== undefined) legends.push({ line: index + 1, text: legend });
    else if (CELL.test(line)) filled.push(index);
  });
  const tiles = new Set([...known, ...Object.keys(parseLegend(legends[0]?.text ?? '').legend)]);
  const bare = filled.map((index) => lines[index]!.replace(SEPARATOR_RUNS, ''));
  const [start, end] = gridRange(
    tiles.size === 0 ? bare : bare.map((line) => line.replace(/[^01]/g, (cell) => (tiles.has(cell) ? '0' : cell))),
  );
  if (end - start < filled.length) note('title', { line: filled[start > 0 ? 0 : end]! + 1 });

  const lineOfRow = filled.slice(start, end);
  let rows = lineOfRow.map((index) => trim(lines[index]!));
  const padded = lineOfRow.find((index, y) => lines[index]!.length !== rows[y]!.length);
  if (padded !== undefined) note('spaces', { line: padded + 1 });

  const separated = isSeparated(rows);
  if (separated) {
    note('separators');
    rows = bare.slice(start, end);
  }

  if (rows.some((row) => /[pce]/.test(row)) && !rows.some((row) => /\p{Lu}/u.test(row))) {
    note('lower-case');
    rows = rows.map((row) => row.replace(/[pce]+/g, (letters) => letters.toUpperCase()));
  }

  const locate = (x: number, y: number): Place => {
    const index = lineOfRow[y]!;
    const line = lines[index]!;
    return { line: index + 1, column: separated ? separatedColumn(line, x) : indentOf(line) + x + 1 };
  };
  const inGrid = (line: number): boolean => line > lineOfRow[0]! && line <= lineOfRow.at(-1)!;
  return { rows, notes, locate, legends: legends.map((legend) => ({ ...legend, inGrid: inGrid(legend.line) })) };
}
