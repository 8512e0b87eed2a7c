import type { Leg } from '../rules/route';
import { INK, ROUTE_COLOUR } from './plan';
import type { Context } from '../../shared/view/sheet';

const LOST_COLOUR = '#ff7a3d';
/** A walk keeps this far to the right of the tiles' centres, so that a way out and the way back both show. */
const LANE = 0.1;

type Point = readonly [x: number, y: number];

/** A move on the picture. A wait's ends are one point. */
interface Stroke {
  readonly start: Point;
  readonly end: Point;
  /** Where a portal puts the hero. */
  readonly twin?: Point;
}

function strokesOf(route: readonly Leg[], width: number, size: number): Stroke[] {
  const centre = (tile: number): Point => [((tile % width) + 0.5) * size, (Math.floor(tile / width) + 0.5) * size];
  return route.map(({ from, entered, to }) => {
    const [[fromX, fromY], [toX, toY]] = [centre(from), centre(entered)];
    const [laneX, laneY] = [Math.sign(toX - fromX) * LANE * size, Math.sign(toY - fromY) * LANE * size];
    return {
      start: [fromX + laneX - laneY, fromY + laneY + laneX],
      end: [toX - laneX - laneY, toY - laneY + laneX],
      twin: to === entered ? undefined : centre(to),
    };
  });
}

/** The walk is a line, and a jump between portals a row of dots. */
function trace(context: Context, strokes: readonly Stroke[], colour: string, lineWidth: number, dotGap: number): void {
  const [walk, jumps] = [new Path2D(), new Path2D()];
  for (const { start, end, twin } of strokes) {
    walk.lineTo(...start);
    walk.lineTo(...end);
    if (!twin) continue;
    walk.moveTo(...twin);
    jumps.moveTo(...end);
    jumps.lineTo(...twin);
  }
  context.strokeStyle = colour;
  context.lineWidth = lineWidth;
  context.stroke(walk);
  context.setLineDash([0, dotGap]);
  context.stroke(jumps);
  context.setLineDash([]);
}

/** A pause sign. */
function drawWait(context: Context, [x, y]: Point, radius: number): void {
  drawBadge(context, [x, y], radius, ROUTE_COLOUR);
  for (const left of [-0.45, 0.15]) context.fillRect(x + left * radius, y - radius / 2, radius * 0.3, radius);
}

/** Leaves the context filling in ink. */
function drawBadge(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
  context.strokeStyle = context.fillStyle = INK;
  context.lineWidth = 2;
  context.stroke();
}

function drawWarning(context: Context, [x, y]: Point, radius: number): void {
  drawBadge(context, [x, y], radius, LOST_COLOUR);
  context.fillRect(x - radius / 7, y - radius * 0.6, (2 * radius) / 7, radius * 0.7);
  context.fillRect(x - radius / 7, y + radius * 0.3, (2 * radius) / 7, (2 * radius) / 7);
}

/** From the move `lostAt` on, the line changes colour, and a sign marks that move. */
export function drawRoute(
  context: Context,
  route: readonly Leg[],
  lostAt: number | undefined,
  width: number,
  size: number,
): void {
  const strokes = strokesOf(route, width, size);
  const thickness = Math.max(1.5, size / 10);
  const dotGap = 2 * thickness + 4;
  context.lineJoin = context.lineCap = 'round';
  trace(context, strokes, `${INK}bb`, thickness + 2.5, dotGap);
  trace(context, strokes, ROUTE_COLOUR, thickness, dotGap);
  if (lostAt !== undefined) trace(context, strokes.slice(lostAt - 1), LOST_COLOUR, thickness, dotGap);
  route.forEach(
    ({ from, entered }, move) => from === entered && drawWait(context, strokes[move]!.end, Math.max(5, size / 4)),
  );
  if (lostAt !== undefined) drawWarning(context, strokes[lostAt - 1]!.end, Math.max(8, size / 4));
}
