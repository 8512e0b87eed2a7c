import { type Arena, cellAt } from '../../../../games/maze/lab/arena';
import type { Drawn } from '../../../../games/maze/lab/markings';
import { PALETTE } from '../../../../games/maze/escape/view/palette';

/** Around the maze, in cells. It holds the outer half of the border, and its glow. */
export const MARGIN = 0.2;

const UNMARKED_WALL = '#35506f';
/** In the order of `COLOUR_LETTERS`, each with a text colour that is legible on it. */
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
  ['#6b1d27', '#ffffff'],
  ['#6b5a14', '#ffffff'],
] as const;
const CHARACTERS_IN_A_ROW = 5;

type Context = CanvasRenderingContext2D;

/** Paints in whole pixels, so that all walls come out equally thick. */
class FloorPainter {
  private readonly cell: number;
  private readonly thickness: number;

  constructor(
    private readonly context: Context,
    private readonly arena: Arena,
  ) {
    this.cell = context.canvas.width / (arena.columns + 2 * MARGIN);
    this.thickness = Math.max(1, Math.round(this.cell / 9));
  }

  ground(): void {
    const { context, arena } = this;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = PALETTE.floor;
    context.fillRect(this.at(0), this.at(0), arena.columns * this.cell, arena.rows * this.cell);
  }

  colours(colours: Uint8Array): void {
    colours.forEach((colour, index) => {
      if (colour === 0) return;
      this.context.fillStyle = CELL_COLOURS[colour - 1]![0];
      this.context.fillRect(...this.box(...this.cellOf(index)));
    });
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

  walls(isWall: (tile: number) => boolean, colour: string, glows: boolean): void {
    const { context, thickness } = this;
    const { width, open } = this.arena;
    const edge = (line: number): number => this.at(line) - (thickness >> 1);
    context.beginPath();
    for (let tile = 0; tile < open.length; tile++) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      if (!isWall(tile)) continue;
      const [left, top] = [edge(x >> 1), edge(y >> 1)];
      context.rect(left, top, edge((x + 1) >> 1) - left + thickness, edge((y + 1) >> 1) - top + thickness);
    }
    if (glows) {
      context.strokeStyle = `${colour}30`;
      context.lineWidth = thickness * 1.5;
      context.stroke();
    }
    context.fillStyle = colour;
    context.fill();
  }

  texts({ texts, colours }: Drawn): void {
    const { context, cell } = this;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    let size = 0;
    for (const [index, text] of texts) {
      const characters = [...text];
      const rows = [characters.slice(0, CHARACTERS_IN_A_ROW), characters.slice(CHARACTERS_IN_A_ROW)];
      const wanted = cell * (characters.length > 3 ? 0.27 : 0.4);
      if (wanted !== size) context.font = `600 ${(size = wanted)}px 'Inter Variable', sans-serif`;
      context.fillStyle = CELL_COLOURS[colours[index]! - 1]?.[1] ?? '#c9d8f0';
      const [left, top] = this.box(...this.cellOf(index));
      rows.forEach((row, line) => {
        const down = rows[1]!.length === 0 ? 0.53 : 0.37 + 0.3 * line;
        if (row.length > 0) context.fillText(row.join(''), left + cell / 2, top + cell * down, cell * 0.82);
      });
    }
  }

  private at(line: number): number {
    return Math.round((line + MARGIN) * this.cell);
  }

  private cellOf(index: number): [x: number, y: number] {
    return [index % this.arena.columns, Math.floor(index / this.arena.columns)];
  }

  private box(x: number, y: number): [left: number, top: number, width: number, height: number] {
    const row = this.arena.rows - 1 - y;
    return [this.at(x), this.at(row), this.at(x + 1) - this.at(x), this.at(row + 1) - this.at(row)];
  }
}

/**
 * Fills the canvas with a maze. Under a bot's drawing the true walls are dim, and those that it has set are lit: red,
 * where there is none.
 */
export function paintFloor(context: Context, arena: Arena, drawn?: Drawn): void {
  const painter = new FloorPainter(context, arena);
  const { open } = arena;
  painter.ground();
  if (drawn) painter.colours(drawn.colours);
  painter.frame(arena.start, PALETTE.start);
  for (const goal of arena.goals) painter.frame(goal, PALETTE.exit);
  painter.walls((tile) => !open[tile], drawn ? UNMARKED_WALL : PALETTE.thinWall, !drawn);
  if (!drawn) return;
  painter.walls((tile) => drawn.walls[tile] === 1 && !open[tile], PALETTE.wallRim, true);
  painter.walls((tile) => drawn.walls[tile] === 1 && open[tile] === 1, '#ff5c6c', true);
  painter.texts(drawn);
}
