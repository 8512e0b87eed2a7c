import { type Context, css, NIGHT, type Rgb, shade, withStops } from './palette';

/** A colour and an SVG path. It is filled and outlined, or filled `flat`, or stroked with a line of the width given. */
export type Shape = readonly [colour: Rgb, path: string, style?: 'flat' | number];

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function star(points: number, outer: number, inner: number, x = 0, y = 0): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${corners.join(' ')}Z`;
}

/** Paints shapes around the origin, lit from above. `outline` is in the shapes' own `unit`. */
export function paintShapes(context: Context, shapes: readonly Shape[], unit: number, outline = 4): void {
  const reach = 16 * outline;
  context.save();
  context.scale(unit, unit);
  context.lineJoin = context.lineCap = 'round';
  for (const [colour, outlined, style] of shapes) {
    const path = new Path2D(outlined);
    context.lineWidth = typeof style === 'number' ? style : outline;
    context.strokeStyle = css(typeof style === 'number' ? colour : NIGHT);
    if (style !== 'flat') context.stroke(path);
    if (typeof style === 'number') continue;
    context.fillStyle = style
      ? css(colour)
      : withStops(
          context.createLinearGradient(0, -reach, 0, reach),
          [0, css(shade(colour, 0.3))],
          [0.5, css(colour)],
          [1, css(shade(colour, -0.3))],
        );
    context.fill(path);
  }
  context.restore();
}
