import { LEFT, RIGHT } from '../../../core/direction';
import { lookAround } from '../rules/explorer';
import { crowFlies, standingAt } from '../rules/grid';
import { NEWEST } from '../rules/revisions';
import { arrival } from '../rules/rules';
import type { DescentState } from '../rules/state';
import { blankCanvas, TILE } from './art/canvas';
import { FloorPainter } from './floor-painter';

/** A posed scene: the explorer in a corridor, with treasure behind and the hunter ahead. */
export function posedScene(depth: number): DescentState {
  const state = arrival({ key: 'lantern', revision: NEWEST, rank: 1 }, depth);
  const { floor } = state;
  const middle = Math.floor(floor.open.length / 2);
  const [tile = floor.start] = [...floor.open.keys()]
    .filter((place) => [-2, -1, 0, 1, 2, 3, 4].every((offset) => floor.open[place + offset]))
    .toSorted((one, other) => crowFlies(floor, one, middle) - crowFlies(floor, other, middle));
  state.player = { ...standingAt(tile), facing: RIGHT };
  state.hunters = [
    { ...standingAt(tile + 4), species: 'hunter', facing: LEFT, mood: 'hunting', patience: 0, goal: tile },
  ];
  const aside = floor.finds.filter((find) => Math.abs(find.tile - tile) > 4);
  floor.finds.splice(0, Infinity, ...aside, { kind: 'chest', tile: tile - 2 });
  lookAround(state);
  state.seen.forEach((_, place) => (state.seen[place] ||= Number(crowFlies(floor, place, tile - 1) < 6)));
  return state;
}

/** One frame, for a page. The camera looks `lead` tiles to the right of the explorer. */
export function stillOf(state: DescentState, width: number, height: number, lead = 0): OffscreenCanvas {
  const context = blankCanvas(width, height);
  const floorPainter = new FloorPainter(context);
  floorPainter.paint(state, [], { seconds: 1, fraction: 0, reach: 6, glance: { x: lead * TILE, y: 0 } });
  floorPainter.destroy();
  return context.canvas;
}
