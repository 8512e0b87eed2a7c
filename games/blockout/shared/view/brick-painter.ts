import { type Brick, type Colour, colourOf } from '../rules/colours';
import { BRICK_COLOURS, type Context, css, type Rgb, shade, withStops } from './palette';

export const HEART = 'M0 7.5C-12-1-6-11 0-4 6-11 12-1 0 7.5Z';
/** Outlines in a box of 16 by 16 around the origin: two slabs, a bolt, a gem, an hourglass and a heart. */
const SYMBOLS: Readonly<Record<Colour, string>> = {
  yellow: '',
  brown: 'M-8-6H8V-1H-8ZM-8 1H8V6H-8Z',
  red: 'M3-8-6 1.5H-1L-3 8 6-2H1Z',
  blue: 'M-4.5-6.5H4.5L8.5-2.5H-8.5ZM-8.5-1.2H8.5L0 7.5Z',
  purple: 'M-6-7.5H6V-5L1.5 0 6 5V7.5H-6V5L-1.5 0-6-5Z',
  green: HEART,
};
const LOWER_SLAB = 'M-8 1H-1L-2.5 6H-8ZM1.5 1H8V6H0Z';
/** In a box of 100 by 40. */
const CRACKS =
  'M30 0 36 11 27 19 33 29 26 40M27 19 14 16 5 23M36 11 52 8 62 15 74 12 70 0M74 12 80 24 72 31 77 40M80 24 95 21';

export function paintBevel(context: Context, base: Rgb, width: number, height: number): void {
  const bevel = Math.max(1, Math.round(height * 0.13));
  context.fillStyle = css(shade(base, -0.42));
  context.fillRect(0, 0, width, height);
  context.fillStyle = css(shade(base, 0.5));
  context.beginPath();
  context.moveTo(0, height);
  context.lineTo(0, 0);
  context.lineTo(width, 0);
  context.lineTo(width - bevel, bevel);
  context.lineTo(bevel, height - bevel);
  context.fill();
  context.fillStyle = withStops(
    context.createLinearGradient(0, 0, 0, height),
    [0, css(shade(base, 0.24))],
    [0.5, css(base)],
    [1, css(shade(base, -0.16))],
  );
  context.fillRect(bevel, bevel, width - 2 * bevel, height - 2 * bevel);
  context.fillStyle = 'rgba(255,255,255,0.13)';
  context.beginPath();
  context.moveTo(width * 0.16, bevel);
  context.lineTo(width * 0.3, bevel);
  context.lineTo(width * 0.2, height - bevel);
  context.lineTo(width * 0.06, height - bevel);
  context.fill();
}

function paintCracks(context: Context, width: number, height: number): void {
  const cracks = new Path2D(CRACKS);
  context.save();
  context.scale(width / 100, height / 40);
  context.fillStyle = 'rgba(20,8,0,0.22)';
  context.fillRect(0, 0, 100, 40);
  context.lineWidth = 3;
  context.strokeStyle = '#1d0e06';
  context.stroke(cracks);
  context.translate(2, 0);
  context.lineWidth = 1;
  context.strokeStyle = '#f0c08e';
  context.stroke(cracks);
  context.restore();
}

/** Paints a brick's front with its top left corner at the origin. The game, its legend and Help all show this. */
export function paintBrick(context: Context, brick: Brick, width: number, height: number): void {
  const colour = colourOf(brick);
  paintBevel(context, BRICK_COLOURS[colour], width, height);
  if (brick === 'cracked') paintCracks(context, width, height);

  const symbol = new Path2D(brick === 'cracked' ? LOWER_SLAB : SYMBOLS[colour]);
  context.save();
  context.translate(width / 2, height / 2);
  context.scale(height / 24, height / 24);
  context.lineJoin = 'round';
  context.lineWidth = 2.5;
  context.strokeStyle = css(shade(BRICK_COLOURS[colour], -0.6));
  context.stroke(symbol);
  context.fillStyle = css(shade(BRICK_COLOURS[colour], 0.9));
  context.fill(symbol);
  context.restore();
}
