import { blend, type Context, faded, INK, paintGlow } from '../../../drawing/arena/seat-look';
import { paintBrick } from '../../shared/view/brick-painter';
import { BRICK_COLOURS, css, grain, withStops } from '../../shared/view/palette';
import { COLUMNS, DEADLY_ROW, HEIGHT, RADIUS, ROW_HEIGHT } from '../rules/state';
import type { SeatLook } from '../../../drawing/view';

/** Between two fields, and above each for the rows that wait. */
export const GAP = 0.6;
export const TRAY = 1.25;
export const DANGER = '#ff5a66';
/** Each has its own symbol, for colour-blind players. */
const BRICKS = ['yellow', 'red', 'blue', 'green'] as const;

export function fieldLeft(seat: number): number {
  return GAP + seat * (COLUMNS + GAP);
}

export function brickColour(colour: number): string {
  return css(BRICK_COLOURS[BRICKS[colour - 1]!]);
}

export function paintSiegeBrick(context: Context, colour: number, unit: number): void {
  context.translate(-0.48, -ROW_HEIGHT / 2 + 0.02);
  context.scale(1 / unit, 1 / unit);
  paintBrick(context, BRICKS[colour - 1]!, 0.96 * unit, (ROW_HEIGHT - 0.04) * unit);
}

function paintField(context: Context, { colour }: SeatLook, unit: number): void {
  const depth = context.createLinearGradient(0, 0, 0, HEIGHT);
  context.fillStyle = withStops(depth, [0, '#0b0916f0'], [0.6, '#120d24e8'], [1, blend(colour, '#120d24e0', 78)]);
  context.fillRect(0, 0, COLUMNS, HEIGHT);
  context.fillStyle = '#ffffff08';
  for (let column = 0; column < COLUMNS; column += 2) context.fillRect(column, 0, 1, HEIGHT);
  context.fillStyle = faded(DANGER, 70);
  for (let x = 0.1; x < COLUMNS; x += 0.5) context.fillRect(x, DEADLY_ROW * ROW_HEIGHT, 0.3, 0.05);
  Object.assign(context, {
    strokeStyle: colour,
    lineWidth: 0.1,
    lineJoin: 'round',
    shadowColor: colour,
    shadowBlur: 0.3 * unit,
  });
  context.stroke(new Path2D(`M-.05 ${HEIGHT}V-.05H${COLUMNS + 0.05}V${HEIGHT}`));
}

export function paintFields(context: Context, looks: readonly SeatLook[], unit: number): void {
  const width = fieldLeft(looks.length);
  const sky = context.createLinearGradient(0, 0, 0, TRAY + HEIGHT + 1);
  context.fillStyle = withStops(sky, [0, '#110c26'], [0.55, '#2b1738'], [0.85, '#6a1f45'], [1, '#c44654']);
  context.fillRect(-50, -50, width + 100, 100);
  for (let star = 0; star < 260; star++) {
    context.fillStyle = faded('#ffffff', 15 + 50 * grain(star + 900));
    context.fillRect(grain(star) * (width + 24) - 12, grain(star + 400) * (HEIGHT + 2) - 4, 0.05, 0.05);
  }
  context.fillStyle = '#1a0f24';
  for (let tower = -14; tower < width + 14; tower += 1.1) {
    const top = TRAY + HEIGHT - 0.4 - 2.6 * grain(Math.round(tower * 10) + 2000) ** 2;
    context.fillRect(tower, top, 1.12, 50);
  }
  looks.forEach((look, seat) => {
    context.save();
    context.translate(fieldLeft(seat), TRAY);
    paintField(context, look, unit);
    context.restore();
  });
}

export function paintPaddle(context: Context, colour: string, width: number): void {
  const bar = (fill: string, inset: number, top: number, height: number): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(inset - width / 2, top, width - 2 * inset, height, height / 2);
    context.fill();
  };
  bar(INK, 0, -0.19, 0.38);
  bar(blend(colour, INK, 35), 0.04, -0.15, 0.3);
  bar(colour, 0.04, -0.15, 0.22);
  bar(blend(colour, '#fff', 65), 0.2, -0.12, 0.07);
}

export function paintBall(context: Context): void {
  paintGlow(context, '#ffcd8c', 0.45, 70);
  context.fillStyle = '#fff6e4';
  context.arc(0, 0, RADIUS, 0, 2 * Math.PI);
  context.fill();
}

/** A row on its way, or waiting: a bar in its sender's colour, with teeth. */
export function paintWaitingRow(context: Context, colour: string): void {
  const outline = new Path2D('M-.6-.24H.6V.08L.4.28.2.08 0 .28-.2.08-.4.28-.6.08Z');
  Object.assign(context, { strokeStyle: INK, fillStyle: colour, lineWidth: 0.1, lineJoin: 'round' });
  context.stroke(outline);
  context.fill(outline);
  context.fillStyle = blend(colour, '#fff', 55);
  context.fillRect(-0.52, -0.18, 1.04, 0.07);
}

export function paintSights(context: Context, colour: string): void {
  Object.assign(context, { strokeStyle: colour, fillStyle: faded(colour, 25), lineWidth: 0.08 });
  context.rect(-0.45, 0.05 - ROW_HEIGHT / 2, 0.9, ROW_HEIGHT - 0.1);
  context.fill();
  context.stroke();
}
