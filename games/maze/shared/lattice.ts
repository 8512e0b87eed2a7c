/**
 * The cells of a maze: its tiles whose column and row are both odd, short of the border.
 * A cell is named by its tile, so the wall between two neighbours is the tile halfway between their numbers.
 */
export class Lattice {
  /** Row by row, from the start. */
  readonly cells: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    for (let y = 1; y < height - 1; y += 2) {
      for (let x = 1; x < width - 1; x += 2) this.cells.push(y * width + x);
    }
  }

  above(cell: number): number | null {
    return cell > 2 * this.width ? cell - 2 * this.width : null;
  }

  rightOf(cell: number): number | null {
    return (cell % this.width) + 2 < this.width - 1 ? cell + 2 : null;
  }

  below(cell: number): number | null {
    return Math.floor(cell / this.width) + 2 < this.height - 1 ? cell + 2 * this.width : null;
  }

  leftOf(cell: number): number | null {
    return cell % this.width > 1 ? cell - 2 : null;
  }

  neighbours(cell: number): number[] {
    return [this.above(cell), this.rightOf(cell), this.below(cell), this.leftOf(cell)].filter((next) => next !== null);
  }
}
