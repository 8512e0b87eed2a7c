import { Color } from 'pixi.js';
import type { ViewServices } from '../../../drawing/view';
import { AMBER, type Rgb } from './palette';

/** In a race the paddle wears its player's colour. */
export function paddleColour({ looks }: ViewServices): Rgb {
  return looks?.[0] ? new Color(looks[0].colour).toUint8RgbArray<[number, number, number]>() : AMBER;
}
