import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Problem, type ProblemValues } from '../../core/problem';
import type { FloorPlan } from '../escape/rules/floor-plan';
import { MAX_CONTEST_CELLS } from '../escape/rules/level-text';

/** Many times the largest maze, in any encoding. */
export const MAX_CONTEST_BYTES = 1 << 20;

interface Line {
  readonly number: number;
  readonly text: string;
}

const TOP_BORDER = /^[o+](---| {3})[o+]/;
const CELL_NUMBERS = /^\d+\s+\d+(\s+[01]){4}$/;
/** North, east, south and west, with y upward. */
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

function refuse(cause: string, { number }: Line, values: ProblemValues = {}): never {
  throw new Problem(`contest-${cause}`, { line: number, ...values });
}

function filledLines(bytes: Uint8Array): Line[] {
  const lines = legacyHookDecode(bytes)
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trimEnd() }))
    .filter(({ text }) => text !== '');
  const indent = lines[0]?.text.search(/\S/) ?? 0;
  return lines.map(({ number, text }) => ({ number, text: text.slice(Math.min(indent, text.search(/\S/))) }));
}

/** The start is the bottom left cell and the goals are the central ones, unless the file marks others. */
function planFrom(width: number, open: Uint8Array, start?: number, marked: readonly number[] = []): FloorPlan {
  const height = open.length / width;
  const central = (tiles: number): number[] =>
    tiles % 4 === 3 ? [(tiles - 1) / 2] : [(tiles - 3) / 2, (tiles + 1) / 2];
  const goals = marked.length > 0 ? marked : central(height).flatMap((y) => central(width).map((x) => y * width + x));
  return { width, height, open, start: start ?? (height - 2) * width + 1, goals };
}

/** Whether the wall at tile column `x` of a drawn line is there. */
function hasWall(line: Line, x: number): boolean {
  const drawn = x % 2 === 1 ? line.text.slice(2 * x - 1, 2 * x + 2) : line.text.charAt(2 * x);
  if (drawn.trim() === '') return false;
  return drawn === (x % 2 === 1 ? '---' : '|') || refuse('stray', line, { column: 2 * x + 1, text: drawn });
}

function readDrawing(lines: readonly Line[]): FloorPlan {
  const columns = lines[0]!.text.length;
  const [width, height, most] = [(columns + 1) / 2, lines.length, 2 * MAX_CONTEST_CELLS + 1];
  if (width > most || height > most) refuse('too-large', lines[width > most ? 0 : most]!, { most: MAX_CONTEST_CELLS });
  if (columns % 4 !== 1) refuse('ragged', lines[0]!);
  const open = new Uint8Array(width * height);
  const goals: number[] = [];
  let start: number | undefined;
  lines.forEach((line, y) => {
    const { text } = line;
    // A line of cells that lacks its last bar has lost its trailing spaces too.
    const lacksLastBar = y % 2 === 1 && text.length < columns && !text.endsWith('|');
    if ((text.length !== columns && !lacksLastBar) || /^[o+]/.test(text) !== (y % 2 === 0)) refuse('ragged', line);
    if (y === height - 1 && (y % 2 === 1 || y === 0)) refuse('open-border', line);
    for (let x = 0; x < width; x++) {
      const tile = y * width + x;
      if (x % 2 === 1 && y % 2 === 1) {
        open[tile] = 1;
        if (text[2 * x] === 'G') goals.push(tile);
        if (text[2 * x] === 'S') start = start === undefined ? tile : refuse('two-starts', line);
      } else if (x % 2 !== y % 2 && !hasWall(line, x)) {
        if (x === 0 || y === 0 || x === width - 1 || y === height - 1) refuse('open-border', line);
        open[tile] = 1;
      }
    }
  });
  return planFrom(width, open, start, goals);
}

function readNumbers(lines: readonly Line[]): FloorPlan {
  const cells = new Map<string, { line: Line; x: number; y: number; walls: number[] }>();
  for (const line of lines) {
    if (!CELL_NUMBERS.test(line.text.trim())) refuse('bad-numbers', line);
    const [x = 0, y = 0, ...walls] = line.text.trim().split(/\s+/).map(Number);
    if (Math.max(x, y) >= MAX_CONTEST_CELLS) refuse('too-large', line, { most: MAX_CONTEST_CELLS });
    if (cells.has(`${x} ${y}`)) refuse('cell-twice', line, { x, y });
    cells.set(`${x} ${y}`, { line, x, y, walls });
  }
  const [across, up] = (['x', 'y'] as const).map(
    (axis) => 1 + Math.max(...[...cells.values()].map((cell) => cell[axis])),
  );
  const width = 2 * across! + 1;
  const open = new Uint8Array(width * (2 * up! + 1));
  for (const { line, x, y, walls } of cells.values()) {
    const tile = (2 * (up! - y) - 1) * width + 2 * x + 1;
    open[tile] = 1;
    SIDES.forEach(([east, north], side) => {
      const next = { x: x + east, y: y + north };
      const isInside = next.x >= 0 && next.y >= 0 && next.x < across! && next.y < up!;
      if (!isInside && !walls[side]) refuse('open-border', line);
      if (!isInside) return;
      const other = cells.get(`${next.x} ${next.y}`) ?? refuse('missing-cell', line, next);
      if (other.walls[(side + 2) % 4] !== walls[side]) refuse('disagree', line, { other: other.line.number });
      open[tile + east - north * width] = 1 - walls[side]!;
    });
  }
  return planFrom(width, open);
}

/** Whether a file is meant as a contest maze, even a faulty one. A So Long map has letters among its numbers. */
export function looksLikeContestMaze(bytes: Uint8Array): boolean {
  const lines = filledLines(bytes);
  const first = lines[0]?.text ?? '';
  return TOP_BORDER.test(first) || (CELL_NUMBERS.test(first) && !lines.some(({ text }) => /[PCE]/i.test(text)));
}

/** Reads a drawn maze or a list of cells. Throws a Problem that names the first faulty line. */
export function readContestMaze(bytes: Uint8Array): FloorPlan {
  const lines = filledLines(bytes);
  if (!lines[0]) throw new Problem('file-empty');
  if (/^\d/.test(lines[0].text)) return readNumbers(lines);
  return /^[o+]/.test(lines[0].text) ? readDrawing(lines) : refuse('unknown', lines[0]);
}

/** The drawn form, with its start and goals marked. For a maze with a whole border. */
export function drawContestMaze({ width, open, start, goals }: FloorPlan): string {
  const draw = (isOpen: number, tile: number): string => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (y % 2 === 0) return x % 2 === 0 ? 'o' : isOpen ? '   ' : '---';
    if (x % 2 === 0) return isOpen ? ' ' : '|';
    return goals.includes(tile) ? ' G ' : tile === start ? ' S ' : '   ';
  };
  return Array.from(open, (isOpen, tile) => draw(isOpen, tile) + ((tile + 1) % width === 0 ? '\n' : '')).join('');
}
