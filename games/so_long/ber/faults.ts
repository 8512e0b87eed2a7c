import { needsHatch, reachOf } from '../puzzle/rules/flood';
import { layOut } from '../puzzle/rules/level';
import { MAX_ENEMIES, PIECE_LETTERS } from '../shared/pieces';
import { codePoints, commonest } from './counting';
import { STANDARD_LEGEND } from './legend';
import {
  type ErrorCode,
  type Finding,
  type MapReport,
  type FaultyCell,
  MAX_MARKS,
  MAX_SIDE,
  type Place,
  refusedReport,
} from './report';

type Locate = (x: number, y: number) => Place;

/** Each unknown character gets an error of its own, up to this many. */
const MAX_UNKNOWN_CHARACTERS = 8;

const PLAIN_ROW = /^1[01C]*1$/;

/** The cells that share one property: how many there are, and where the first few thousand lie. */
class Cells {
  count = 0;
  readonly kept: { x: number; y: number }[] = [];

  add(x: number, y: number): void {
    if (this.count++ < MAX_MARKS) this.kept.push({ x, y });
  }
}

class Faults {
  readonly errors: Finding[] = [];
  readonly marks: FaultyCell[] = [];

  constructor(private readonly locate: Locate) {}

  add(code: ErrorCode, values: Finding['values'] = {}): void {
    this.errors.push({ code, values });
  }

  /** Marks the cells, and reports them as one error at the first that is not `allowed`. */
  addCells(code: ErrorCode, cells: Cells, values: Finding['values'] = {}, allowed = 0): void {
    const first = cells.kept[allowed];
    if (!first) return;
    this.errors.push({ code, ...this.locate(first.x, first.y), values: { count: cells.count, ...values } });
    for (const cell of cells.kept.slice(0, MAX_MARKS - this.marks.length)) this.marks.push({ ...cell, code });
  }
}

function survey(rows: readonly string[], width: number, bonus: boolean) {
  const portals = new Cells();
  let enemies = 0;
  const players = new Cells();
  const exits = new Cells();
  const gaps = new Cells();
  const unknown = new Map<string, Cells>();
  let collectibles = 0;
  rows.forEach((row, y) => {
    // Nearly every row of a huge map is like this, and has only its gems to count.
    if (y > 0 && y < rows.length - 1 && row.length === width && width <= MAX_SIDE && PLAIN_ROW.test(row)) {
      for (let gem = row.indexOf('C'); gem >= 0; gem = row.indexOf('C', gem + 1)) collectibles++;
      return;
    }
    let x = 0;
    for (const cell of row) {
      if (cell !== '1' && (x === 0 || y === 0 || x === width - 1 || y === rows.length - 1)) gaps.add(x, y);
      if (cell === 'P') players.add(x, y);
      else if (cell === 'E') exits.add(x, y);
      else if (cell === 'C') collectibles++;
      else if (bonus && cell in STANDARD_LEGEND) {
        if (cell === PIECE_LETTERS.portal) portals.add(x, y);
        if ('HVWF'.includes(cell)) enemies++;
      } else if (cell !== '0' && cell !== '1') {
        if (!unknown.has(cell) && unknown.size < MAX_UNKNOWN_CHARACTERS) unknown.set(cell, new Cells());
        unknown.get(cell)?.add(x, y);
      }
      x++;
    }
  });
  return { players, exits, portals, enemies, gaps, unknown, collectibles };
}

/** Blames the rows that differ from most others, and marks their missing or surplus cells. */
function checkShape(lengths: readonly number[], faults: Faults): boolean {
  const expected = commonest(lengths)[0]!;
  const oddLengths = lengths.filter((length) => length !== expected);
  if (oddLengths.length === 0) return true;
  const cells = new Cells();
  for (let y = 0; y < lengths.length && cells.count < MAX_MARKS; y++) {
    const end = Math.max(lengths[y]!, expected);
    for (let x = Math.min(lengths[y]!, expected); x < end; x++) cells.add(x, y);
  }
  faults.addCells('not-rectangular', cells, { count: oddLengths.length, length: oddLengths[0]!, expected });
  return false;
}

/** Returns the note that a winnable map may earn. */
function checkPaths(rows: readonly string[], faults: Faults, locate: Locate): Finding[] {
  const level = layOut(rows);
  const reached = reachOf(level);
  const unreached = (tiles: Iterable<number>): Cells => {
    const cells = new Cells();
    for (const tile of tiles) if (!reached[tile]) cells.add(tile % level.width, Math.floor(tile / level.width));
    return cells;
  };
  faults.addCells('unreachable-collectible', unreached(level.gems));
  const exit = level.exits.find((tile) => reached[tile]);
  if (exit === undefined) faults.addCells('unreachable-exit', unreached(level.exits));
  if (exit === undefined || faults.errors.length > 0 || !needsHatch(level, reached)) return [];
  return [{ code: 'exit-crossing', ...locate(exit % level.width, Math.floor(exit / level.width)), values: {} }];
}

interface CheckOptions {
  /** Takes the letters of the special tiles, and several exits. */
  readonly bonus?: boolean;
  /** Tells where the cells were in a file. */
  readonly locate?: Locate;
}

/** Judges a grid as it stands, forgiving nothing. */
export function checkRows(rows: readonly string[], options: CheckOptions = {}): MapReport {
  const { bonus = false, locate = (x, y) => ({ line: y + 1, column: x + 1 }) } = options;
  const lengths = rows.map(codePoints);
  const width = lengths.reduce((longest, length) => Math.max(longest, length), 0);
  if (width === 0) return refusedReport('empty');
  const height = rows.length;
  const { players, exits, portals, enemies, gaps, unknown, collectibles } = survey(rows, width, bonus);
  const faults = new Faults(locate);

  const tooLarge = width > MAX_SIDE || height > MAX_SIDE;
  if (tooLarge) faults.add('too-large', { width, height, limit: MAX_SIDE });
  for (const [character, cells] of unknown) faults.addCells('unknown-character', cells, { character });
  if (checkShape(lengths, faults)) faults.addCells('open-border', gaps);
  if (players.count === 0) faults.add('no-player');
  faults.addCells('many-players', players, {}, 1);
  if (exits.count === 0) faults.add('no-exit');
  if (!bonus) faults.addCells('many-exits', exits, {}, 1);
  if (portals.count !== 2) faults.addCells('bad-portals', portals);
  if (enemies > MAX_ENEMIES) faults.add('many-enemies', { number: enemies, limit: MAX_ENEMIES });
  if (collectibles === 0) faults.add('no-collectible');
  const notes = faults.errors.length === 0 ? checkPaths(rows, faults, locate) : [];

  const { errors, marks } = faults;
  const grid = tooLarge ? { rows: [], marks: [] } : { rows: [...rows], marks };
  return { valid: errors.length === 0, errors, notes, ...grid, width, height, collectibles };
}
