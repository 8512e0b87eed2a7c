import type { Route, Zone } from '../rules/catalogue';
import type { Family } from '../rules/upgrades';
import type { Rgb } from '../../shared/view/palette';

export const GOLD: Rgb = [255, 208, 56];
export const FIRE: Rgb = [255, 124, 36];
/** Used only for what harms the player. */
export const DANGER: Rgb = [255, 44, 72];
export const STEEL: Rgb = [196, 208, 224];
export const IRON: Rgb = [70, 76, 96];
export const LEAF: Rgb = [108, 214, 84];
export const WOOD: Rgb = [134, 86, 50];

/** As on the cards. */
export const FAMILY_COLOURS: Readonly<Record<Family, Rgb>> = {
  blast: [255, 148, 102],
  swarm: [110, 226, 130],
  gun: [96, 214, 240],
  force: [184, 150, 255],
  spark: [120, 162, 255],
  flame: [255, 122, 168],
  craft: GOLD,
};

export const ROUTE_COLOURS: Readonly<Record<Route, Rgb>> = { vein: GOLD, bedrock: [150, 180, 255], rest: LEAF };

export interface ZonePalette {
  /** What shines from the far end. */
  readonly light: Rgb;
  /** The cave, and the walls that wait. */
  readonly rock: Rgb;
  readonly clay: Rgb;
}

export const ZONE_PALETTES: Readonly<Record<Zone['id'], ZonePalette>> = {
  quarry: { light: [255, 196, 128], rock: [92, 58, 58], clay: [218, 128, 80] },
  roots: { light: [176, 240, 140], rock: [34, 72, 58], clay: [180, 132, 88] },
  mine: { light: [120, 200, 255], rock: [42, 56, 88], clay: [76, 148, 208] },
  vault: { light: [214, 164, 255], rock: [62, 44, 102], clay: [156, 108, 224] },
  core: { light: [255, 128, 52], rock: [84, 26, 34], clay: [196, 92, 112] },
};
