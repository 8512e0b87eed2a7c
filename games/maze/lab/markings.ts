import { type Arena, tileOf } from './arena';

export const COLOUR_LETTERS = 'kbacgorwyBCAGORVY';
/** In the order of the directions. */
export const SIDE_LETTERS = 'nesw';
const SHOWN_CHARACTERS = 10;

/** What a bot has drawn. Cell (x, y) has the index `y * columns + x`. */
export interface Drawn {
  /** By tile of the arena: 1 where the bot has put a wall. */
  readonly walls: Uint8Array;
  /** By cell: 0, or one more than the place of its letter in `COLOUR_LETTERS`. */
  readonly colours: Uint8Array;
  readonly texts: ReadonlyMap<number, string>;
}

/** A cell outside the maze is passed over, as mms does. */
export class Markings implements Drawn {
  readonly walls: Uint8Array;
  readonly colours: Uint8Array;
  readonly texts = new Map<number, string>();
  /** The first wall that was set where the maze has none. */
  firstWrongWall: { readonly x: number; readonly y: number; readonly side: number } | undefined;

  constructor(private readonly arena: Arena) {
    this.walls = new Uint8Array(arena.open.length);
    this.colours = new Uint8Array(arena.columns * arena.rows);
  }

  /** Returns false if there is no such side. */
  setWall(x: number, y: number, letter: string, isWall: boolean): boolean {
    const { width, open } = this.arena;
    const side = letter.length === 1 ? SIDE_LETTERS.indexOf(letter) : -1;
    if (side < 0) return false;
    if (!this.isInside(x, y)) return true;
    const tile = tileOf(this.arena, x, y) + [-width, 1, width, -1][side]!;
    this.walls[tile] = Number(isWall);
    if (isWall && open[tile]) this.firstWrongWall ??= { x, y, side };
    return true;
  }

  /** Null clears it. Returns false if there is no such colour. */
  setColour(x: number, y: number, letter: string | null): boolean {
    const colour = letter?.length === 1 ? COLOUR_LETTERS.indexOf(letter) + 1 : 0;
    if (letter !== null && colour === 0) return false;
    if (this.isInside(x, y)) this.colours[y * this.arena.columns + x] = colour;
    return true;
  }

  setText(x: number, y: number, text: string): void {
    if (!this.isInside(x, y)) return;
    const cell = y * this.arena.columns + x;
    if (text === '') this.texts.delete(cell);
    else this.texts.set(cell, text.length > SHOWN_CHARACTERS ? [...text].slice(0, SHOWN_CHARACTERS).join('') : text);
  }

  clearColours(): void {
    this.colours.fill(0);
  }

  clearTexts(): void {
    this.texts.clear();
  }

  copyFrom({ walls, colours, texts }: Drawn): void {
    this.walls.set(walls);
    this.colours.set(colours);
    this.texts.clear();
    for (const [cell, text] of texts) this.texts.set(cell, text);
  }

  private isInside(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.arena.columns && y < this.arena.rows;
  }
}
