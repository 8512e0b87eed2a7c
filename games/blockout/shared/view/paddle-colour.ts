import { Color } from 'pixi.js';
import type { ViewServices } from '../../../drawing/view';
import type { Rgb } from './palette';

/** In a race the paddle wears its player's colour. Null anywhere else. */
export function paddleColour({ looks }: ViewServices): Rgb | null {
  return looks?.[0] ? new Color(looks[0].colour).toUint8RgbArray<[number, number, number]>() : null;
}
