import { Problem } from '../../../core/problem';
import type { FloorPlan } from './floor-plan';

export const MAX_CONTEST_CELLS = 49;

/** How a contest maze is stored: `@` is a wall, `S` the start, `!` a goal, and `*` a start that is a goal. */
export function planText({ width, open, start, goals }: FloorPlan): string {
  const marks = Array.from(open, (isOpen): string => (isOpen ? ' ' : '@'));
  for (const goal of goals) marks[goal] = '!';
  marks[start] = marks[start] === '!' ? '*' : 'S';
  return marks.map((mark, tile) => (tile > 0 && tile % width === 0 ? `\n${mark}` : mark)).join('');
}

const isSide = (tiles: number): boolean => tiles % 2 === 1 && tiles >= 3 && tiles <= 2 * MAX_CONTEST_CELLS + 1;

/** Takes only what `planText` writes, so that one maze has one text, and so one board. */
export function parsePlan(text: string): FloorPlan {
  const rows = text.split('\n');
  const [width, height] = [rows[0]!.length, rows.length];
  if (!isSide(width) || !isSide(height) || rows.some((row) => row.length !== width)) throw new Problem('invalid-setup');
  const marks = rows.join('').split('');
  const fits = (mark: string, tile: number): boolean => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    if (x % 2 === 1 && y % 2 === 1) return ' S!*'.includes(mark);
    const mayBeOpen = x % 2 !== y % 2 && x > 0 && y > 0 && x < width - 1 && y < height - 1;
    return mark === '@' || (mark === ' ' && mayBeOpen);
  };
  const tilesOf = (wanted: string): number[] => [...marks.keys()].filter((tile) => wanted.includes(marks[tile]!));
  const [starts, goals] = [tilesOf('S*'), tilesOf('!*')];
  if (!marks.every(fits) || starts.length !== 1 || goals.length === 0) throw new Problem('invalid-setup');
  return { width, height, open: Uint8Array.from(marks, (mark) => Number(mark !== '@')), start: starts[0]!, goals };
}
