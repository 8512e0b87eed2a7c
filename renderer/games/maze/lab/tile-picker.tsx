import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from 'react';
import { type Arena, cellAt } from '../../../../games/maze/lab/arena';
import { isInnerWall } from '../../../../games/maze/lab/editing';
import { t } from '../../../../games/text/translate';

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export interface Picking {
  readonly target: 'cell' | 'wall';
  readonly label: string;
  readonly onPick: (tile: number) => void;
}

export function cellName([x, y]: readonly [number, number]): string {
  return `(${x},\u00a0${y})`;
}

function tileName(arena: Arena, tile: number): string {
  const cell = cellName(cellAt(arena, tile));
  if (!isInnerWall(arena, tile)) return cell;
  return t(`maze.lab.editor.${(tile % arena.width) % 2 === 0 ? 'westOf' : 'southOf'}`, { cell });
}

/** The cell under the pointer, or the nearest of its walls. */
function tileUnder({ clientX, clientY, currentTarget }: MouseEvent, arena: Arena, target: Picking['target']): number {
  const box = currentTarget.getBoundingClientRect();
  const along = (share: number, cells: number): number => Math.max(0, Math.min(share, 0.9999)) * cells;
  const [x, y] = [
    along((clientX - box.x) / box.width, arena.columns),
    along((clientY - box.y) / box.height, arena.rows),
  ];
  const cell = (2 * Math.floor(y) + 1) * arena.width + 2 * Math.floor(x) + 1;
  if (target === 'cell') return cell;
  const [right, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  return cell + (Math.abs(right) > Math.abs(down) ? Math.sign(right) : (Math.sign(down) || 1) * arena.width);
}

/** One button over a whole maze, with a cursor for the pointer and the arrows. At the maze's edge an arrow leaves it. */
export function TilePicker({ arena, target, label, onPick }: Picking & { readonly arena: Arena }): ReactNode {
  const { width, height } = arena;
  const [pointed, setPointed] = useState(arena.start);
  const [x, y] = [pointed % width, Math.floor(pointed / width)].map((at, axis) =>
    target === 'cell' ? Math.min(at | 1, (axis === 0 ? width : height) - 2) : at,
  ) as [number, number];
  const cursor = y * width + x;

  const moveCursor = (event: KeyboardEvent): void => {
    const [right, down] = ARROWS[event.code] ?? [0, 0];
    const stride = target === 'cell' ? 2 : 1;
    const [toX, toY] = [x + stride * right, y + stride * down];
    if ((right === 0 && down === 0) || toX < 1 || toY < 1 || toX > width - 2 || toY > height - 2) return;
    event.preventDefault();
    setPointed(toY * width + toX);
  };
  const share = (at: number, tiles: number): string => `${(100 * at) / (tiles - 1)}%`;
  const size = (at: number, tiles: number): string => share(at % 2 === 1 ? 2 : 0.7, tiles);
  return (
    <button
      type="button"
      className="lab-picker"
      data-focus-id={label}
      aria-label={`${label}: ${tileName(arena, cursor)}`}
      onPointerMove={(event) => setPointed(tileUnder(event, arena, target))}
      onKeyDown={moveCursor}
      // A click that a key or a pad made has no place.
      onClick={(event) => onPick(event.detail === 0 ? cursor : tileUnder(event, arena, target))}
    >
      <span
        style={{ left: share(x, width), top: share(y, height), width: size(x, width), height: size(y, height) }}
        data-name={tileName(arena, cursor)}
        data-half={x < width / 2 ? 'left' : 'right'}
      />
    </button>
  );
}
