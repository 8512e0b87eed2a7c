import { nextInt } from '../../../core/random';
import { COLOURS, COLUMNS, DEADLY_ROW, type Field, ROW_HEIGHT } from './state';

export const CELLS = COLUMNS * (DEADLY_ROW + 1);

/** Pushes the wall down by a row. A new brick often has its neighbour's colour, so that groups form. */
export function addRow({ cells, random }: Field): void {
  const row: number[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const [roll, any] = [nextInt(random, 10), 1 + nextInt(random, COLOURS)];
    row.push((roll < 3 ? row[column - 1] : roll < 5 ? cells[column] : 0) || any);
  }
  cells.unshift(...row);
  cells.length = CELLS;
}

/** The bricks of one colour that touch the one in `cell`. */
export function groupAt(cells: readonly number[], cell: number): number[] {
  const group = [cell];
  for (const member of group) {
    const column = member % COLUMNS;
    const around = [
      member - COLUMNS,
      member + COLUMNS,
      column > 0 ? member - 1 : -1,
      column < COLUMNS - 1 ? member + 1 : -1,
    ];
    group.push(...around.filter((next) => cells[next] === cells[cell] && !group.includes(next)));
  }
  return group;
}

/** The cell with a brick at a place, or -1. */
export function brickAt(cells: readonly number[], x: number, y: number): number {
  const cell = Math.floor(y / ROW_HEIGHT) * COLUMNS + Math.floor(x);
  return x >= 0 && x < COLUMNS && cells[cell] ? cell : -1;
}

/** The rows from the top down to the lowest brick, of the whole field or of one column. */
export function depthOf(cells: readonly number[], column?: number): number {
  const lowest = cells.findLastIndex((colour, cell) => colour > 0 && (column ?? cell % COLUMNS) === cell % COLUMNS);
  return Math.floor(lowest / COLUMNS) + 1;
}
