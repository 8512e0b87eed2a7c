import { neighbour, STEP_X, STEP_Y } from '../../../core/direction';
import type { Leg } from '../rules/route';
import { directionBetween } from './pose';
import type { Stage } from '../../shared/view/stage';

/** In tiles: how far along its step an arrow lies, and how far apart the signs of waits in a row are. */
const ALONG = 5 / 8;
const WAITS_APART = 0.44;
const FADE = 0.05;

/** Later moves are fainter, which gives their order where the route crosses itself. */
export function placeHint(stage: Stage, hint: readonly Leg[], width: number): void {
  for (let move = hint.length - 1; move >= 0; move--) {
    const { from, entered, to } = hint[move]!;
    const alpha = 1 - move * FADE;
    const direction = directionBetween(from, entered, width);
    if (direction === undefined) {
      let earlier = 0;
      while (hint[move - earlier - 1]?.from === from && hint[move - earlier - 1]?.entered === from) earlier++;
      const x = (from % width) + earlier * WAITS_APART;
      stage.place(stage.textures.hintWait, x, Math.floor(from / width) - 0.66, alpha);
      continue;
    }
    for (const portal of to === entered ? [] : [entered, to]) {
      stage.place(stage.textures.hintPortal, portal % width, Math.floor(portal / width), alpha);
    }
    for (let tile = from; tile !== entered; tile = neighbour(tile, direction, width)) {
      const x = (tile % width) + STEP_X[direction] * ALONG;
      const y = Math.floor(tile / width) + STEP_Y[direction] * ALONG;
      stage.place(stage.textures.hintArrows[direction]!, x, y, alpha);
    }
  }
}
