import { PALETTE } from '../../../../games/maze/escape/view/palette';
import { type Arena, cellAt, stridesOf, tileOf } from '../../../../games/maze/lab/arena';
import type { Moment } from '../../../../games/maze/lab/debugger/frame';
import type { Drawn } from '../../../../games/maze/lab/markings';

/** Above and to the right of the maze, in cells. It holds the outer half of the border, and its glow. */
export const MARGIN = 0.2;

const UNMARKED_WALL = '#3d5a7c';
const CHEQUER = '#11233c';
const AXIS = '#8f9cc0';
const FAULT = '#ff5c6c';
/** A broad band, which cannot be taken for a wall. */
const LOOP = '#ff8a3d48';
/** In the order of `COLOUR_LETTERS`, each with an ink that reads on it. */
const CELL_COLOURS = [
  ['#000000', '#ffffff'],
  ['#2f62e0', '#ffffff'],
  ['#98a2b5', '#060a11'],
  ['#2cc5dd', '#060a11'],
  ['#43c46b', '#060a11'],
  ['#f08c2e', '#060a11'],
  ['#d63a45', '#ffffff'],
  ['#f2f4fa', '#060a11'],
  ['#f2d14b', '#060a11'],
  ['#17336f', '#ffffff'],
  ['#0d4f5c', '#ffffff'],
  ['#343b4b', '#ffffff'],
  ['#17552f', '#ffffff'],
  ['#74400f', '#ffffff'],
  ['#6b1d27', '#ffffff'],
  ['#46226e', '#ffffff'],
  ['#6b5a14', '#ffffff'],
] as const;
const CHARACTERS_IN_A_ROW = 5;

/** A board's measures, in cells. */
export interface Layout {
  /** To the left of the maze and below it, for the coordinates. */
  readonly gutter: number;
  readonly across: number;
  readonly down: number;
}

export function layoutOf({ columns, rows }: Arena): Layout {
  const gutter = Math.max(0.3, Math.max(columns, rows) / 20);
  return { gutter, across: gutter + columns + MARGIN, down: MARGIN + rows + gutter };
}

/** What lies on a maze. */
export interface Overlays {
  readonly moment?: Moment;
  /** Of the mouse's trail. */
  readonly colour?: string;
  /** These two are lines through tiles: a best route, and a loop that the mouse is caught in. */
  readonly route?: readonly number[];
  readonly loop?: readonly number[];
}

type Context = CanvasRenderingContext2D;

/** Paints in whole pixels, so that all walls come out equally thick. */
class FloorPainter {
  private readonly cell: number;
  private readonly gutter: number;
  private readonly thickness: number;

  constructor(
    private readonly context: Context,
    private readonly arena: Arena,
  ) {
    const { gutter, across } = layoutOf(arena);
    this.gutter = gutter;
    this.cell = context.canvas.width / across;
    this.thickness = Math.max(1, Math.round(this.cell / 9));
  }

  ground(colours: Uint8Array | undefined): void {
    const { context, arena } = this;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (let index = 0; index < arena.columns * arena.rows; index++) {
      const [x, y] = this.cellOf(index);
      context.fillStyle = CELL_COLOURS[(colours?.[index] ?? 0) - 1]?.[0] ?? ((x + y) % 2 ? CHEQUER : PALETTE.floor);
      context.fillRect(...this.box(x, y));
    }
  }

  axes(): void {
    const { context, cell, gutter } = this;
    const { columns, rows } = this.arena;
    const size = Math.min(0.52 * gutter * cell, 16 * devicePixelRatio);
    const every = Math.ceil((1.4 * size) / cell);
    context.font = `500 ${size}px 'Inter Variable', sans-serif`;
    context.fillStyle = AXIS;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (let x = 0; x < columns; x += every) context.fillText(`${x}`, this.x(x + 0.5), this.y(rows + 0.6 * gutter));
    for (let y = 0; y < rows; y += every) context.fillText(`${y}`, this.x(-0.56 * gutter), this.y(rows - y - 0.5));
  }

  /** A frame inside a cell, which shows over any colour that a bot gives it. */
  frame(tile: number, colour: string): void {
    const { context, cell } = this;
    const [left, top, width, height] = this.box(...cellAt(this.arena, tile));
    const inset = Math.round(cell * 0.17);
    context.fillStyle = `${colour}38`;
    context.fillRect(left, top, width, height);
    context.strokeStyle = colour;
    context.lineWidth = Math.max(1, this.thickness / 2);
    context.strokeRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset);
  }

  /** `width` and `dashes` are in cells. */
  lines(lines: Iterable<readonly number[]>, colour: string, width: number, dashes: readonly number[] = []): void {
    const { context, cell } = this;
    const tilesAcross = this.arena.width;
    context.save();
    context.beginPath();
    for (const line of lines) {
      line.forEach((tile, index) => {
        const [x, y] = [this.x((tile % tilesAcross) / 2), this.y(Math.floor(tile / tilesAcross) / 2)];
        if (index === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      });
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width * cell, lineCap: 'round', lineJoin: 'round' });
    context.setLineDash(dashes.map((length) => length * cell));
    context.stroke();
    context.restore();
  }

  walls(isWall: (tile: number) => boolean, colour: string, glows: boolean): void {
    const { context, thickness } = this;
    const { width, open } = this.arena;
    context.beginPath();
    for (let tile = 0; tile < open.length; tile++) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      if (!isWall(tile)) continue;
      const [left, top] = [this.x(x >> 1), this.y(y >> 1)];
      const [across, down] = [this.x((x + 1) >> 1) - left, this.y((y + 1) >> 1) - top];
      context.rect(left - (thickness >> 1), top - (thickness >> 1), across + thickness, down + thickness);
    }
    if (glows) {
      context.strokeStyle = `${colour}30`;
      context.lineWidth = thickness * 1.5;
      context.stroke();
    }
    context.fillStyle = colour;
    context.fill();
  }

  /** All have one size. Those on a route get an outline, to stay readable. */
  texts({ texts, colours }: Drawn, onRoute: ReadonlySet<number>): void {
    const { context, cell } = this;
    const isCrowded = [...texts.values()].filter((text) => text.length > 3).length > texts.size / 8;
    context.font = `600 ${cell * (isCrowded ? 0.27 : 0.36)}px 'Inter Variable', sans-serif`;
    Object.assign(context, { lineWidth: 0.2 * cell, lineJoin: 'round' });
    for (const [index, text] of texts) {
      const characters = [...text];
      const rows = [characters.slice(0, CHARACTERS_IN_A_ROW), characters.slice(CHARACTERS_IN_A_ROW)];
      const [paper, ink] = CELL_COLOURS[colours[index]! - 1] ?? [PALETTE.floor, '#a9bbd9'];
      [context.strokeStyle, context.fillStyle] = [paper, ink];
      const [left, top] = this.box(...this.cellOf(index));
      rows.forEach((row, line) => {
        if (row.length === 0) return;
        const down = rows[1]!.length === 0 ? 0.53 : 0.35 + 0.33 * line;
        const placed = [row.join(''), left + cell / 2, top + cell * down, cell * 0.82] as const;
        if (onRoute.has(tileOf(this.arena, ...this.cellOf(index)))) context.strokeText(...placed);
        context.fillText(...placed);
      });
    }
  }

  private x(line: number): number {
    return Math.round((line + this.gutter) * this.cell);
  }

  private y(line: number): number {
    return Math.round((line + MARGIN) * this.cell);
  }

  private cellOf(index: number): [x: number, y: number] {
    return [index % this.arena.columns, Math.floor(index / this.arena.columns)];
  }

  private box(x: number, y: number): [left: number, top: number, width: number, height: number] {
    const row = this.arena.rows - 1 - y;
    return [this.x(x), this.y(row), this.x(x + 1) - this.x(x), this.y(row + 1) - this.y(row)];
  }
}

/** What the colours of walls mean. */
export const WALL_KEY = { marked: PALETTE.wallRim, unmarked: UNMARKED_WALL, wrong: FAULT } as const;

function* halfStepsIn(walked: Uint8Array, arena: Arena): Generator<number[]> {
  const strides = stridesOf(arena);
  for (let tile = 0; tile < walked.length; tile++) {
    for (let way = 0; way < 4; way++) if (walked[tile]! & (1 << way)) yield [tile, tile + strides[way]!];
  }
}

function tilesAlong(corners: readonly number[], { width }: Arena): Set<number> {
  const tiles = new Set(corners);
  corners.slice(1).forEach((to, index) => {
    const from = corners[index]!;
    const halfSteps = Math.abs((to % width) - (from % width) || (to - from) / width);
    for (let step = 1; step < halfSteps; step++) tiles.add(from + (step * (to - from)) / halfSteps);
  });
  return tiles;
}

/**
 * Fills the canvas with a maze. Under a bot's drawing the true walls are dim, and those that it has set are lit: red,
 * where there is none.
 */
export function paintFloor(
  context: Context,
  arena: Arena,
  { moment, colour = PALETTE.runner, route, loop }: Overlays,
): void {
  const painter = new FloorPainter(context, arena);
  const { open } = arena;
  painter.ground(moment?.drawn.colours);
  painter.axes();
  painter.frame(arena.start, PALETTE.start);
  for (const goal of arena.goals) painter.frame(goal, PALETTE.exit);
  if (moment) {
    painter.lines(halfStepsIn(moment.walked, arena), `${colour}40`, 0.3);
    painter.lines([moment.recent], `${colour}70`, 0.3);
  }
  if (loop) painter.lines([loop], LOOP, 0.5);
  if (route) painter.lines([route], PALETTE.path, 0.1, [0.001, 0.2]);
  painter.walls((tile) => !open[tile], moment ? UNMARKED_WALL : PALETTE.thinWall, !moment);
  if (!moment) return;
  const { drawn } = moment;
  painter.walls((tile) => drawn.walls[tile] === 1 && !open[tile], PALETTE.wallRim, true);
  painter.walls((tile) => drawn.walls[tile] === 1 && open[tile] === 1, FAULT, true);
  painter.texts(drawn, tilesAlong(route ?? [], arena));
}
