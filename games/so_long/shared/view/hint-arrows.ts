import { Rectangle, Texture } from 'pixi.js';
import { DIRECTIONS } from '../../../core/direction';
import { lastingSurface } from '../../../drawing/surface';
import { TILE } from './sheet';

/** Pointing up: `#` is its outline, and `o` its face. */
const ARROW = [
  '.....##.....',
  '....#oo#....',
  '...#oooo#...',
  '..#oooooo#..',
  '.#oooooooo#.',
  '#oooo##oooo#',
  '#ooo#..#ooo#',
  '#oo#....#oo#',
  '.##......##.',
];
const COLOURS: Readonly<Record<string, string>> = { '#': '#ffffff', o: '#5b21c9' };
/** Off the tile's centre line, so that a way out and the way back do not cover each other. */
const LANE = 5;

function paintArrows(context: OffscreenCanvasRenderingContext2D): void {
  for (const direction of DIRECTIONS) {
    context.resetTransform();
    context.translate((direction + 0.5) * TILE, TILE / 2);
    context.rotate((direction * Math.PI) / 2);
    ARROW.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        context.fillStyle = COLOURS[row[x]!] ?? 'transparent';
        context.fillRect(x - row.length / 2 + LANE, y - 4, 1, 1);
      }
    });
  }
}

/** One texture for each direction, to be drawn half-way between two tiles. */
export function drawHintArrows(): Texture[] {
  const { source } = lastingSurface(4 * TILE, TILE, paintArrows).texture;
  return DIRECTIONS.map((direction) => new Texture({ source, frame: new Rectangle(direction * TILE, 0, TILE, TILE) }));
}
