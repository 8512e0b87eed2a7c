import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { basename } from 'node:path';
import { readBer } from '../../../../games/so_long/ber/ber';
import { cleanText } from '../../../../games/so_long/ber/cleaning';
import { completeLegend, type Legend, parseLegend } from '../../../../games/so_long/ber/legend';
import { isBonusLevel } from '../../../../games/so_long/shared/pieces';
import type { MapReport } from '../../../../games/so_long/ber/report';
import {
  canBeWon,
  guessLegend,
  type LetterClues,
  nearestWinningChange,
  tamestLegend,
} from '../../../../games/so_long/ber/guess-legend';
import { type Letters, openLetters, readUnder } from '../../../../games/so_long/ber/letters';
import { Budget, WORK_PER_MS } from '../../../../games/so_long/puzzle/solver/search/budget';
import { mapBytes, stampOf } from './map-file';

/** One job stops taking groups once it holds this many tiles, so that an import's memory does not follow its size. */
const TILES_PER_JOB = 16_000_000;
const PROOFS_MS = 1500;
const BONUS_SIGNS = ['unknown-character', 'many-exits', 'many-players'];

interface Reading {
  readonly report: MapReport;
  readonly unwinnable: boolean;
}

export interface FileReading extends Reading {
  readonly stamp: string;
  /** With no legend, as `check` reads it. */
  readonly plain: MapReport;
  readonly letters: Letters | null;
}

interface OpenFile extends Pick<FileReading, 'stamp' | 'plain'> {
  /** Set for a file that has to be read as a bonus map. */
  readonly bonus?: { readonly letters: Letters; readonly read: (legend: Legend) => MapReport };
}

/** A top or bottom wall that is drawn in letters is mistaken for a title, until those letters are known. */
function lettersIn(text: string, known: Legend): Letters {
  const { rows, notes, legends } = cleanText(text);
  const letters = { written: rows, own: parseLegend(legends[0]?.text ?? '').legend };
  const isMap = (map: Letters): boolean => readUnder(map, tamestLegend([map], known)).valid;
  if (!notes.some(({ code }) => code === 'title') || isMap(letters)) return letters;
  const whole = { ...letters, written: cleanText(text, Object.keys(completeLegend([text], {}))).rows };
  return isMap(whole) ? whole : letters;
}

async function openFile(path: string, known: Legend): Promise<OpenFile> {
  // Taken first, so that a save during the reading shows as a change.
  const stamp = await stampOf(path);
  const bytes = await mapBytes(path);
  if (!(bytes instanceof Uint8Array)) return { stamp, plain: bytes };
  const fileName = basename(path);
  const plain = readBer(bytes, { fileName });
  const mayBeBonus =
    plain.bonus !== undefined ||
    plain.errors.some(({ code }) => BONUS_SIGNS.includes(code)) ||
    (!plain.valid && plain.notes.some(({ code }) => code === 'title'));
  if (!mayBeBonus || plain.rows.length === 0) return { stamp, plain };
  const letters = lettersIn(legacyHookDecode(bytes), known);
  const read = (legend: Legend): MapReport =>
    readBer(bytes, { fileName, legend: completeLegend(letters.written, { ...legend, ...letters.own }) });
  return { stamp, plain, bonus: { letters, read } };
}

/** Returns a function that says whether a report's map is proven unwinnable. */
function prover(reports: readonly MapReport[]): (report: MapReport) => boolean {
  const doubtful = new Set(reports.filter(({ valid, rows }) => valid && isBonusLevel(rows.join('\n'))));
  const pool = Budget.of({ budgetMs: PROOFS_MS });
  let waiting = doubtful.size;
  // What one map does not use goes to the rest.
  const shareMs = (): number => pool.left / WORK_PER_MS / Math.max(waiting--, 1);
  return (report) =>
    doubtful.has(report) && !pool.isSpent && canBeWon(report.rows.join('\n'), shareMs(), pool) === false;
}

/** Files that share one legend. */
export interface FileGroup {
  readonly paths: readonly string[];
  readonly legend: Legend;
  readonly clues?: LetterClues;
}

/** Reads the files of the first groups, one at least, and guesses the letters that their legends lack. */
export async function readMaps(groups: readonly FileGroup[]): Promise<{ legend: Legend; files: FileReading[] }[]> {
  const opened: { legend: Legend; files: OpenFile[] }[] = [];
  let tiles = 0;
  for (const { paths, legend: known, clues } of groups) {
    if (tiles >= TILES_PER_JOB) break;
    const files: OpenFile[] = [];
    for (const path of paths) files.push(await openFile(path, known));
    for (const { plain } of files) tiles += plain.rows.length * (plain.rows[0]?.length ?? 0);
    const isPuzzling = (map: Letters): boolean => openLetters(map).some((letter) => !(letter in known));
    const puzzling = files.flatMap(({ bonus }) => bonus?.letters ?? []).filter(isPuzzling);
    opened.push({ legend: guessLegend(puzzling, known, clues), files });
  }
  const read = opened.map(({ legend, files }) => {
    return {
      legend,
      files: files.map(({ bonus, ...file }) => ({
        ...file,
        report: bonus?.read(legend) ?? file.plain,
        letters: bonus && openLetters(bonus.letters).length > 0 ? bonus.letters : null,
      })),
    };
  });
  const isUnwinnable = prover(read.flatMap(({ files }) => files.map(({ report }) => report)));
  return read.map(({ legend, files }) => ({
    legend,
    files: files.map((file) => ({ ...file, unwinnable: isUnwinnable(file.report) })),
  }));
}

export function findNearestLegend({ map, legend }: { map: Letters; legend: Legend }): Legend | null {
  return nearestWinningChange(map, legend);
}

/** Reads stored letters under another legend. */
export function readLetters({ maps, legend }: { maps: readonly Letters[]; legend: Legend }): Reading[] {
  const reports = maps.map((map) => readUnder(map, legend));
  const isUnwinnable = prover(reports);
  return reports.map((report) => ({ report, unwinnable: isUnwinnable(report) }));
}
