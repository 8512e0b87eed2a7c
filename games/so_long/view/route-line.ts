import type { Leg } from '../play';
import { INK, ROUTE_COLOUR } from './plan';
import type { Context } from './sheet';

const LOST_COLOUR = '#ff7a3d';
/** A walk keeps this far to the right of the tiles' centres, so that a way out and the way back both show. */
const LANE = 0.1;

type Point = readonly [x: number, y: number];

/** The two ends of each step. */
function laneEnds(route: readonly Leg[], width: number, size: number): Point[] {
  const centre = (tile: number): Point => [(tile % width) + 0.5, Math.floor(tile / width) + 0.5];
  return route.flatMap(({ from, entered }): Point[] => {
    const [[fromX, fromY], [toX, toY]] = [centre(from), centre(entered)];
    const [stepX, stepY] = [toX - fromX, toY - fromY];
    return [LANE, 1 - LANE].map((along) => [
      (fromX + stepX * along - stepY * LANE) * size,
      (fromY + stepY * along + stepX * LANE) * size,
    ]);
  });
}

function stroke(context: Context, points: readonly Point[], colour: string, lineWidth: number): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.strokeStyle = colour;
  context.lineWidth = lineWidth;
  context.stroke();
}

function drawWarning(context: Context, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = LOST_COLOUR;
  context.fill();
  context.strokeStyle = context.fillStyle = INK;
  context.lineWidth = 2;
  context.stroke();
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
  const points = laneEnds(route, width, size);
  const thickness = Math.max(1.5, size / 10);
  context.lineJoin = context.lineCap = 'round';
  stroke(context, points, `${INK}bb`, thickness + 2.5);
  stroke(context, points, ROUTE_COLOUR, thickness);
  if (lostAt === undefined) return;
  stroke(context, points.slice(2 * lostAt - 2), LOST_COLOUR, thickness);
  drawWarning(context, points[2 * lostAt - 1]!, Math.max(8, size / 4));
}
