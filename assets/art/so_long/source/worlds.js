import {
  BLUE,
  GOLD,
  LEAF,
  MAPLE,
  MEADOW,
  PINK,
  SAND,
  SANDSTONE,
  SLATE,
  SNOW,
  SPRUCE,
  STONE,
} from '../../source/palette.js';

/** @import { Ramp } from '../../source/palette.js' */

/** @import { Sprite } from '../../source/sprite.js' */

/**
 * How a world's tiles are drawn, each from its variant or its frame.
 * @typedef {Record<'ground' | 'grass' | 'shadow' | 'gem' | 'door' | 'hatch', (index: number) => Sprite> &
 *   { name: string, wall: (mask: number, variant: number) => Sprite }} Look
 */

/**
 * A world whose walls are hedges.
 * @typedef {object} World
 * @property {'forest' | 'ruins' | 'frost'} name
 * @property {Ramp} ground Always lighter than the foliage, so that floor and wall differ without colour vision.
 * @property {Ramp} foliage
 * @property {Ramp} stone
 * @property {Ramp} gem
 * @property {boolean} [snowy] Whether the walls wear caps of snow.
 */

/** @type {World} */
export const FOREST = { name: 'forest', ground: MEADOW, foliage: LEAF, stone: STONE, gem: PINK };

/** @type {World[]} */
export const WORLDS = [
  FOREST,
  { name: 'ruins', ground: SAND, foliage: MAPLE, stone: SANDSTONE, gem: BLUE },
  { name: 'frost', ground: SNOW, foliage: SPRUCE, stone: SLATE, gem: GOLD, snowy: true },
];
