import type { Maze } from '../rules/maze';
import { goalsOf } from '../rules/floor-plan';
import { exitFigure, exitGlowFigure, type Figure, paintFigure, runnerFigure } from './runner-art';
import { PASSAGE, Picture, REVEALED } from './picture';
import { TileBrush } from './tile-brush';

/** A whole maze on a plain canvas, for menus and pages, which load no Pixi. */
export class Sketch {
  private readonly context: CanvasRenderingContext2D;
  private readonly picture: Picture;
  private readonly brush: TileBrush;

  /** Gives the canvas the size of the maze. `tileSize` is in device pixels. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly maze: Maze,
    tileSize: number,
  ) {
    canvas.width = maze.width * tileSize;
    canvas.height = maze.height * tileSize;
    this.context = canvas.getContext('2d', { alpha: false })!;
    this.picture = new Picture(maze.width, maze.height);
    this.brush = new TileBrush(this.picture, tileSize);
    for (let y = 0; y < maze.height; y++) for (let x = 0; x < maze.width; x++) this.paintTile(x, y);
  }

  /** Tiles begin in fog. `styleOf` gives the flags of `picture.ts`. */
  show(styleOf: (tile: number) => number): void {
    this.picture.update(styleOf, (x, y) => this.paintTile(x, y));
  }

  showWalls(): void {
    this.show((tile) => (this.maze.open[tile] ? REVEALED | PASSAGE : REVEALED));
  }

  addRunnerAndExit(runnerTile: number, context = this.context): void {
    for (const figure of [exitGlowFigure, exitFigure]) {
      for (const goal of goalsOf(this.maze)) this.addFigure(context, figure, goal);
    }
    this.addFigure(context, runnerFigure, runnerTile);
  }

  /** On a canvas of their own, to lie over tiles that will be painted again. */
  markEnds(canvas: HTMLCanvasElement): void {
    canvas.width = this.context.canvas.width;
    canvas.height = this.context.canvas.height;
    this.addRunnerAndExit(this.maze.start, canvas.getContext('2d')!);
  }

  destroy(): void {
    this.brush.destroy();
  }

  private addFigure(context: CanvasRenderingContext2D, figure: Figure, tile: number): void {
    const { width } = this.maze;
    const { size } = this.brush;
    paintFigure(context, figure, ((tile % width) + 0.5) * size, (Math.floor(tile / width) + 0.5) * size, size);
  }

  private paintTile(x: number, y: number): void {
    this.brush.paint(this.context, x, y, x * this.brush.size, y * this.brush.size);
  }
}
