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

/** Any character is a post or a wall, so a drawn line is known by its rhythm. Its end may be ragged. */
const POSTS_AND_WALLS = /^\S(?:(.).\1\S)+.{0,3}$/;
const CLOSED_BORDER = /^\S(?:.\S.\S)+$/;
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
  return legacyHookDecode(bytes)
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trimEnd() }))
    .filter(({ text }) => text !== '');
}

/** Tells the first or last line of a drawing from a caption. `inner` is the line beside it, towards the drawing. */
function isEdge(line: Line, inner: Line | undefined): boolean {
  const [text, beside] = [line.text.trim(), inner?.text.trim() ?? ''];
  const closesCells = text.length === beside.length && beside.includes(' ');
  // A row of one character may just as well underline a caption.
  if (/^(.)\1*$/.test(text)) return closesCells && text.length > 1;
  // A caption such as “Japan” or “8 x 8” has the rhythm too, but neither the length nor a whole wall.
  if (POSTS_AND_WALLS.test(text)) return closesCells || /(\S)\1\1/.test(text);
  return closesCells && CLOSED_BORDER.test(text) && !CLOSED_BORDER.test(beside);
}

/** The lines of a drawing, without captions and indentation. */
function drawingIn(lines: readonly Line[]): Line[] {
  const top = lines.findIndex((line, index) => isEdge(line, lines[index + 1]));
  if (top < 0) return [];
  const bottom = lines.findLastIndex((line, index) => isEdge(line, lines[index - 1]));
  const indent = lines[top]!.text.search(/\S/);
  return lines
    .slice(top, Math.max(top, bottom) + 1)
    .map(({ number, text }) => ({ number, text: text.slice(Math.min(indent, text.search(/\S/))) }));
}

/** The start is the bottom left cell and the goals are the central ones, unless the file marks others. */
function planFrom(width: number, open: Uint8Array, start?: number, marked: readonly number[] = []): FloorPlan {
  const height = open.length / width;
  const central = (tiles: number): number[] =>
    tiles % 4 === 3 ? [(tiles - 1) / 2] : [(tiles - 3) / 2, (tiles + 1) / 2];
  const goals = marked.length > 0 ? marked : central(height).flatMap((y) => central(width).map((x) => y * width + x));
  return { width, height, open, start: start ?? (height - 2) * width + 1, goals };
}

function readDrawing(lines: readonly Line[]): FloorPlan {
  const columns = lines[0]!.text.length;
  const [width, height, most] = [(columns + 1) / 2, lines.length, 2 * MAX_CONTEST_CELLS + 1];
  if (width > most || height > most) refuse('too-large', lines[width > most ? 0 : most]!, { most: MAX_CONTEST_CELLS });
  if (columns % 4 !== 1) refuse('ragged', lines[0]!);
  const open = new Uint8Array(width * height);
  const goals: number[] = [];
  const [post, bar] = [lines[0]!.text[0]!, lines[1]?.text.trim()[0] ?? '|'];
  let start: number | undefined;
  lines.forEach((line, y) => {
    const { text } = line;
    // A line of cells that lacks its last bar has lost its trailing spaces too.
    const lacksLastBar = y % 2 === 1 && text.length < columns && !text.endsWith(bar);
    const isOutOfTurn = post !== bar && text.startsWith(y % 2 === 0 ? bar : post);
    if ((text.length !== columns && !lacksLastBar) || isOutOfTurn) refuse('ragged', line);
    if (y === height - 1 && (y % 2 === 1 || y === 0)) refuse('open-border', line);
    for (let x = 0; x < width; x++) {
      const tile = y * width + x;
      if (x % 2 === 1 && y % 2 === 1) {
        open[tile] = 1;
        if (text[2 * x] === 'G') goals.push(tile);
        if (text[2 * x] === 'S') start = start === undefined ? tile : refuse('two-starts', line);
      } else if (x % 2 !== y % 2 && text.charAt(2 * x).trim() === '') {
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

function hasNumbers(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => CELL_NUMBERS.test(text.trim()));
}

/** Whether a file is meant as a contest maze, even a faulty one. A So Long map has letters among its numbers. */
export function looksLikeContestMaze(bytes: Uint8Array): boolean {
  const lines = filledLines(bytes);
  if (hasNumbers(lines)) return !lines.some(({ text }) => /[PCE]/i.test(text));
  const [top, next] = drawingIn(lines);
  return top !== undefined && !/^\d/.test(top.text) && (/^[o+]-/.test(top.text) || / [ SG] /.test(next?.text ?? ''));
}

/** Reads a drawn maze or a list of cells. Throws a Problem that names the first faulty line. */
export function readContestMaze(bytes: Uint8Array): FloorPlan {
  const lines = filledLines(bytes);
  if (!lines[0]) throw new Problem('file-empty');
  const drawing = hasNumbers(lines) ? [] : drawingIn(lines);
  if (drawing.length > 0) return readDrawing(drawing);
  return /^\s*\d/.test(lines[0].text) ? readNumbers(lines) : refuse('unknown', lines[0]);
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
