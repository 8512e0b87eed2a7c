/** What a tile looks like, as flags. */
export const REVEALED = 1;
export const PASSAGE = 2;
export const TRAIL = 4;
export const ABANDONED = 8;
export const PATH = 16;
/** On the trail while the path shows: beads lead back along it. */
export const GUIDED = 32;
/** Beyond the maze's border. */
export const OUTSIDE = 64;
/** By a search. */
export const LOOKED_AT = 128;

/** The styles of a maze's tiles as they were last painted, so that only what changes is painted again. */
export class Picture {
  private readonly styles: Uint8Array;
  private readonly stale = new Set<number>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.styles = new Uint8Array(width * height);
  }

  at(x: number, y: number): number {
    return this.holds(x, y) ? this.styles[y * this.width + x]! : OUTSIDE;
  }

  /** Takes on new styles, and names each tile to repaint once. Walls and lines join up, so neighbours are among them. */
  update(styleOf: (tile: number) => number, repaint: (x: number, y: number) => void): void {
    const { styles, stale, width } = this;
    for (let tile = 0; tile < styles.length; tile++) {
      const style = styleOf(tile);
      if (style === styles[tile]) continue;
      styles[tile] = style;
      this.spoilAround(tile % width, Math.floor(tile / width));
    }
    if (stale.size === 0) return;
    for (const tile of stale) repaint(tile % width, Math.floor(tile / width));
    stale.clear();
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private spoilAround(column: number, row: number): void {
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) if (this.holds(x, y)) this.stale.add(y * this.width + x);
    }
  }
}
