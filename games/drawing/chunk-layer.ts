import { Container } from 'pixi.js';
import { Surface } from './surface';
import type { Viewport } from './view';

/** Paints tile (x, y) with its top left corner at (left, top). It must cover its whole square, and stay inside it. */
export type TilePainter = (
  context: OffscreenCanvasRenderingContext2D,
  x: number,
  y: number,
  left: number,
  top: number,
) => void;

const CHUNK_PIXELS = 256;

interface Chunk {
  readonly surface: Surface;
  column: number;
  row: number;
  stale: boolean;
}

/** An endless grid of opaque tiles, drawn from cached pieces. Only the pieces in view exist, and they are reused. */
export class ChunkLayer {
  readonly container = new Container();
  private readonly side: number;
  private readonly shown: Chunk[] = [];
  private readonly spare: Chunk[] = [];

  /** `tileSize` is in device pixels. */
  constructor(
    private readonly tileSize: number,
    private readonly paint: TilePainter,
  ) {
    this.side = Math.max(1, Math.round(CHUNK_PIXELS / tileSize));
  }

  /** Shows the part of the grid whose top left corner is at pixel (left, top), both whole numbers. */
  show(left: number, top: number, { width, height }: Viewport): void {
    const span = this.side * this.tileSize;
    const firstColumn = Math.floor(left / span);
    const lastColumn = Math.floor((left + width - 1) / span);
    const firstRow = Math.floor(top / span);
    const lastRow = Math.floor((top + height - 1) / span);
    for (let index = this.shown.length - 1; index >= 0; index--) {
      const { column, row } = this.shown[index]!;
      if (column < firstColumn || column > lastColumn || row < firstRow || row > lastRow) this.retire(index);
    }
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const chunk = this.find(column, row) ?? this.bake(column, row);
        chunk.surface.sprite.position.set(column * span - left, row * span - top);
        if (chunk.stale) chunk.surface.refresh();
        chunk.stale = false;
      }
    }
  }

  repaint(x: number, y: number): void {
    const chunk = this.find(Math.floor(x / this.side), Math.floor(y / this.side));
    if (chunk) this.paintTile(chunk, x, y);
  }

  repaintAll(): void {
    while (this.shown.length > 0) this.retire(this.shown.length - 1);
  }

  destroy(): void {
    for (const chunk of [...this.shown, ...this.spare]) chunk.surface.destroy();
    this.container.destroy();
  }

  private find(column: number, row: number): Chunk | undefined {
    for (const chunk of this.shown) if (chunk.column === column && chunk.row === row) return chunk;
    return undefined;
  }

  private retire(index: number): void {
    const chunk = this.shown.splice(index, 1)[0]!;
    chunk.surface.sprite.removeFromParent();
    this.spare.push(chunk);
  }

  private bake(column: number, row: number): Chunk {
    const span = this.side * this.tileSize;
    const surface = this.spare.pop()?.surface ?? new Surface(span, span, { opaque: true });
    const chunk: Chunk = { surface, column, row, stale: true };
    for (let y = row * this.side; y < (row + 1) * this.side; y++) {
      for (let x = column * this.side; x < (column + 1) * this.side; x++) this.paintTile(chunk, x, y);
    }
    this.shown.push(chunk);
    this.container.addChild(surface.sprite);
    return chunk;
  }

  private paintTile(chunk: Chunk, x: number, y: number): void {
    const left = (x - chunk.column * this.side) * this.tileSize;
    const top = (y - chunk.row * this.side) * this.tileSize;
    this.paint(chunk.surface.context, x, y, left, top);
    chunk.stale = true;
  }
}
