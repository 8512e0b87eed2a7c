import { type Point, type Rows, type Tile, TILES, widthOf } from './grid';

/** These are placed one at a time, however far the pointer is dragged. */
export function isSingle(tile: Tile): boolean {
  return tile === TILES.hero || tile[0] === TILES.exit || tile === TILES.portal;
}

/** The tiles from one point to another, each sharing a side with the last, so that a corridor can be walked. */
export function line(from: Point, to: Point): Point[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const points = [from];
  for (let stepsX = 0, stepsY = 0; stepsX < across || stepsY < down;) {
    if ((2 * stepsX + 1) * down < (2 * stepsY + 1) * across) stepsX++;
    else stepsY++;
    points.push({ x: from.x + stepsX * Math.sign(to.x - from.x), y: from.y + stepsY * Math.sign(to.y - from.y) });
  }
  return points;
}

/** Skips points off the map, and pads a short row with floor. Returns `rows` itself if nothing changes. */
export function paint(rows: Rows, points: readonly Point[], tile: Tile): Rows {
  const width = widthOf(rows);
  const onMap = points.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < rows.length);
  if (onMap.length === 0) return rows;
  const isAlone = (): boolean => rows.join('').split(tile).length <= 2;
  // The hero moves, and so does an exit that is the only one.
  const moves = tile === TILES.hero || (tile === TILES.exit && isAlone());
  const painted = moves ? rows.map((row) => row.replaceAll(tile, TILES.floor)) : [...rows];
  for (const { x, y } of isSingle(tile) ? onMap.slice(-1) : onMap) {
    const row = painted[y]!;
    painted[y] = row.slice(0, x).padEnd(x, TILES.floor) + tile[0] + row.slice(x + 1);
  }
  return painted.every((row, y) => row === rows[y]) ? rows : painted;
}

/** Gives 1 for each cell, numbered row by row, that is joined to `start` by cells that `passes`. */
export function flood(rows: Rows, start: Point, passes: (cell: string, x: number, y: number) => boolean): Uint8Array {
  const width = widthOf(rows);
  const reached = new Uint8Array(width * rows.length);
  const queue = new Int32Array(reached.length);
  let queued = 0;
  const visit = (x: number, y: number): void => {
    const cell = rows[y]?.[x];
    if (cell === undefined || reached[y * width + x] || !passes(cell, x, y)) return;
    reached[y * width + x] = 1;
    queue[queued++] = y * width + x;
  };
  visit(start.x, start.y);
  for (let head = 0; head < queued; head++) {
    const x = queue[head]! % width;
    const y = (queue[head]! - x) / width;
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return reached;
}

/** Repaints the patch of like tiles at `start`. It never opens the border. */
export function fill(rows: Rows, start: Point, tile: Tile): Rows {
  const target = rows[start.y]?.[start.x];
  if (isSingle(tile) || target === undefined) return paint(rows, [start], tile);
  if (target === tile) return rows;
  const width = widthOf(rows);
  const isInside = (x: number, y: number): boolean => x > 0 && y > 0 && x < width - 1 && y < rows.length - 1;
  const patch = flood(rows, start, (cell, x, y) => cell === target && (tile === TILES.wall || isInside(x, y)));
  if (!patch.includes(1)) return rows;
  return rows.map((row, y) => {
    const inPatch = patch.subarray(y * width, (y + 1) * width);
    return inPatch.includes(1) ? Array.from(row, (cell, x) => (inPatch[x] ? tile : cell)).join('') : row;
  });
}
