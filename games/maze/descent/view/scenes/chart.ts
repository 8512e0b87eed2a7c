import { generateFloor } from '../../rules/floors';
import { type Point, rowOf } from '../../rules/grid';
import { FLOORS_TO_A_REGION, lastFloor } from '../../rules/revisions';
import { wentHome } from '../../rules/rules';
import type { DescentLevel, DescentState, Floor, Track } from '../../rules/state';
import { blankCanvas, box, type Context, disc, glow } from '../art/canvas';
import { Sprites } from '../art/sprites';
import { THEMES } from '../art/themes';

/** The room of one floor, in pixels. */
const [ACROSS, DOWN] = [80, 56];
const FEWEST_FLOORS = 15;

/** Returns where each of its tiles lies. */
function paintPlan(context: Context, floor: Floor, track: Track | undefined, corner: Point): (tile: number) => Point {
  const { rim, haze, top } = THEMES[floor.algorithm];
  const side = 2 * floor.width < ACROSS && 2 * floor.height < DOWN ? 2 : 1;
  const placeOf = (tile: number): Point => ({
    x: corner.x + (ACROSS - side * floor.width) / 2 + side * (tile % floor.width),
    y: corner.y + (DOWN - side * floor.height) / 2 + side * rowOf(floor, tile),
  });
  box(context, `rgb(${haze.join(' ')} / ${track ? 1 : 0.45})`, corner.x, corner.y, ACROSS, DOWN);
  // A floor that was not reached shows only its outline, since the key may be played again.
  if (!track) box(context, 'rgb(0 0 0 / 0.35)', placeOf(0).x, placeOf(0).y, side * floor.width, side * floor.height);
  if (!track) return placeOf;
  floor.open.forEach((isOpen, tile) => {
    const { x, y } = placeOf(tile);
    box(context, track.trodden[tile] ? '#ffe9a8' : isOpen ? top : rim, x, y, side, side);
  });
  for (const { x, y } of track.bittenAt.map(placeOf)) {
    box(context, '#1a1220', x - 2, y - 2, 6, 6);
    box(context, '#ff4646', x - 1, y - 1, 4, 4);
  }
  return placeOf;
}

/** The whole descent, three floors to a column: the way that was walked, each bite, and where it ended. */
export function chartOf(level: DescentLevel, state: DescentState): OffscreenCanvas {
  const count = Math.max(state.floor.depth, lastFloor(level.revision) || FEWEST_FLOORS);
  const context = blankCanvas(Math.ceil(count / FLOORS_TO_A_REGION) * ACROSS, FLOORS_TO_A_REGION * DOWN);
  let end = { x: 0, y: 0 };
  for (let index = 0; index < count; index++) {
    const corner = { x: Math.floor(index / FLOORS_TO_A_REGION) * ACROSS, y: (index % FLOORS_TO_A_REGION) * DOWN };
    const placeOf = paintPlan(context, generateFloor(level, index + 1), state.tracks[index], corner);
    if (index + 1 === state.floor.depth) end = placeOf(state.player.tile);
  }
  const at = {
    x: Math.min(context.canvas.width - 12, Math.max(12, end.x)),
    y: Math.min(context.canvas.height - 12, Math.max(12, end.y)),
  };
  glow(context, wentHome(state) ? '255 220 130' : '120 200 255', at, 26, 0.6);
  disc(context, '#fff', at.x, at.y, 12);
  disc(context, '#1a1220', at.x, at.y, 11);
  new Sprites().draw(context, wentHome(state) ? 'prize' : 'front', at.x, at.y);
  return context.canvas;
}
