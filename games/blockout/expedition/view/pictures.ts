import type { BossKind, BrickKind, PickUpKind } from '../rules/catalogue';
import { BRICK_HEIGHT, BRICK_WIDTH } from '../rules/field';
import type { Context } from '../../shared/view/palette';
import { paintShapes } from '../../shared/view/shapes';
import { bossFigure, FIGURE_SIDE } from './boss-art';
import { paintBrick } from './brick-art';
import { ZONE_PALETTES } from './colours';
import { paintPickUp } from './falling-art';

// The game's own art, for the pages that explain it.

function picture(width: number, height: number, painter: (context: Context) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No 2D canvas is available');
  painter(context);
  return canvas;
}

export function bossPicture(kind: BossKind, sidePixels: number): HTMLCanvasElement {
  return picture(sidePixels, sidePixels, (context) => {
    context.translate(sidePixels / 2, sidePixels / 2);
    paintShapes(context, bossFigure(kind, false), sidePixels / FIGURE_SIDE);
  });
}

export function pickUpPicture(kind: PickUpKind, sidePixels: number): HTMLCanvasElement {
  return picture(sidePixels, sidePixels, (context) => {
    context.translate(sidePixels / 2, sidePixels / 2);
    paintPickUp(context, kind, sidePixels);
  });
}

export function brickPicture(kind: BrickKind, widthPixels: number): HTMLCanvasElement {
  const height = Math.round((widthPixels * BRICK_HEIGHT) / BRICK_WIDTH);
  return picture(widthPixels, height, (context) =>
    paintBrick(context, kind, ZONE_PALETTES.quarry.clay, 0, widthPixels, height),
  );
}
