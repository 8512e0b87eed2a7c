import type { Legend } from './legend';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_SIDE = 1000;
/** A report stays small whatever the file holds. */
export const MAX_MARKS = 5000;

export type ErrorCode =
  | 'unreadable'
  | 'too-large'
  | 'not-text'
  | 'empty'
  | 'unknown-character'
  | 'not-rectangular'
  | 'open-border'
  | 'no-player'
  | 'many-players'
  | 'no-exit'
  | 'many-exits'
  | 'no-collectible'
  | 'bad-legend'
  | 'bad-portals'
  | 'many-enemies'
  | 'unreachable-collectible'
  | 'unreachable-exit';

export type NoteCode =
  | 'encoding'
  | 'line-ends'
  | 'spaces'
  | 'blank-lines'
  | 'title'
  | 'separators'
  | 'lower-case'
  // Only on maps that 1.0.0 stored.
  | 'enemies'
  | 'legend'
  | 'exit-crossing'
  | 'file-name';

/** A place in the file as saved, counted from 1 in code points. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
}

/** One kind of fault or note, at the first place where it occurs. `values` fill in its text. */
export interface Finding extends Place {
  readonly code: ErrorCode | NoteCode;
  readonly values: Readonly<Record<string, string | number>>;
}

/** A faulty cell of the grid, counted from 0. In a short row it is a cell that is missing. */
export interface FaultyCell {
  readonly x: number;
  readonly y: number;
  readonly code: ErrorCode;
}

export interface MapReport {
  readonly valid: boolean;
  readonly errors: Finding[];
  readonly notes: Finding[];
  /** The cleaned grid, of a refused map too; a bonus map's in a level's own letters. Empty where there is none, or it is too large. */
  readonly rows: string[];
  /** The length of the longest row. */
  readonly width: number;
  readonly height: number;
  readonly collectibles: number;
  readonly marks: FaultyCell[];
  /** Set where the file was read as a bonus map: its grid in its own letters, and what each extra one was taken for. */
  readonly bonus?: { readonly written: string[]; readonly legend: Legend };
}

/** Whether a program written to 42's rules would take the file as it is. */
export function passesStrict({ valid, notes }: Pick<MapReport, 'valid' | 'notes'>): boolean {
  return valid && notes.every((note) => note.code === 'exit-crossing');
}

/** The report on a file that has no grid to show. */
export function refusedReport(code: ErrorCode, values: Finding['values'] = {}, place: Place = {}): MapReport {
  const errors = [{ code, ...place, values }];
  return { valid: false, errors, notes: [], rows: [], width: 0, height: 0, collectibles: 0, marks: [] };
}
