import { type Layout, VANISHING_X, VANISHING_Y } from './layout';
import { AMBER, type Context, css, GLOW, NIGHT, type Rgb, shade, withStops } from './palette';

/** An ellipse of light around the vanishing point. */
export function paintGlow(context: Context, width: number, height: number, centre: string, edge: string): void {
  context.save();
  context.translate(VANISHING_X, VANISHING_Y);
  context.scale(width, height);
  context.fillStyle = withStops(context.createRadialGradient(0, 0, 0, 0, 0, 1), [0, centre], [1, edge]);
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

/** The night, and the sun on the horizon that the block comes from. */
export function paintSky(context: Context, { width, height, left, top, side }: Layout): void {
  context.fillStyle = withStops(
    context.createLinearGradient(0, top + VANISHING_Y * side, 0, top + side),
    [0, '#2b1738'],
    [0.4, '#150f28'],
    [1, css(NIGHT)],
  );
  context.fillRect(0, 0, width, height);
  context.setTransform(side, 0, 0, side, left, top);
  paintGlow(context, 1.35, 0.5, 'rgba(196,70,84,0.5)', 'rgba(110,40,110,0)');
  paintGlow(context, 0.72, 0.3, 'rgba(255,150,70,0.85)', 'rgba(240,100,70,0)');
  paintGlow(context, 0.36, 0.2, css(GLOW), css(GLOW, 0));
  paintGlow(context, 1.2, 0.012, 'rgba(255,236,200,0.9)', css(AMBER, 0));
  paintGlow(context, 0.13, 0.075, '#fffdf4', 'rgba(255,240,205,0)');
  context.resetTransform();
}

/** The three edges that the ball bounces off, and the open bottom. */
export function paintRails(context: Context, layout: Layout, colour: Rgb): void {
  const { top, side, span } = layout;
  const width = Math.round(side * span);
  const left = layout.left - Math.round((width - side) / 2);
  const rail = Math.max(2, Math.round(side * 0.005));
  context.fillStyle = withStops(
    context.createLinearGradient(0, top, 0, top + side),
    [0, 'rgba(8,6,18,0)'],
    [0.45, 'rgba(8,6,18,0.5)'],
    [0.94, 'rgba(8,6,18,0.6)'],
    [1, 'rgba(120,20,36,0.5)'],
  );
  context.fillRect(left, top, width, side);
  context.fillStyle = withStops(
    context.createLinearGradient(0, top, 0, top + side),
    [0, css(shade(colour, 0.3), 0.9)],
    [0.9, css(colour, 0.55)],
    [1, css(colour, 0.1)],
  );
  context.fillRect(left - rail, top - rail, rail, side + rail);
  context.fillRect(left + width, top - rail, rail, side + rail);
  context.fillRect(left, top - rail, width, rail);
}
