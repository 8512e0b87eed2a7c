/** @typedef {number} Colour 0xRRGGBB */
/** @typedef {readonly Colour[]} Ramp Shades of one material, darkest first. */

export const INK = 0x1b1426;
export const NIGHT = 0x0b0e17;
export const WHITE = 0xffffff;

// Every ramp leans cool in shadow and warm in light, so that all materials seem to share one sun.
export const LEAF = [0x0c2224, 0x123a34, 0x19553c, 0x26753f, 0x419a45, 0x7cc456];
export const MEADOW = [0x5a9c48, 0x72b453, 0x80c05a, 0x8fcb62, 0xb4e07a];
export const MAPLE = [0x2e1220, 0x521c29, 0x7e2a2c, 0xad432c, 0xd66c30, 0xf2a444];
export const SAND = [0xb98c50, 0xd5ae6a, 0xe0bd78, 0xe9ca88, 0xf7e3ab];
export const SPRUCE = [0x0f1533, 0x18254f, 0x213c70, 0x2d5c94, 0x4f93c4, 0xc4ecfa];
export const SNOW = [0x8b9fd0, 0xaabee4, 0xb8cbec, 0xc6d7f3, 0xedf5ff];
export const BOG = [0x3d5a58, 0x58786a, 0x648570, 0x70927a, 0x9dba94];
export const POND = [0x090f22, 0x111e3a, 0x1e3556, 0x36587c];
export const MOSS = [0x0e2630, 0x16403f, 0x1f5a4c, 0x33795a, 0x62a370];
export const FLAGSTONE = [0x7c6e78, 0x9d9094, 0xb3a7a4, 0xc2b7b0, 0xe2d9cc];
export const STONE = [0x34344c, 0x565a72, 0x7f859a, 0xa9afbc, 0xd9dcdc];
export const SANDSTONE = [0x54362f, 0x805a44, 0xab8560, 0xd4b88c, 0xf6e8c4];
export const SLATE = [0x1c2140, 0x323a66, 0x4d5a8c, 0x7584b4, 0xdbe8fb];
export const WOOD = [0x3a2022, 0x5f3528, 0x8a5230, 0xb5763e, 0xd9a05b];
export const SKIN = [0xe58a7c, 0xe0a17e, 0xfbd2a8];
export const RED = [0x4c1230, 0x8f1b3c, 0xd02f45, 0xf5635a, 0xffb4a0];
export const GOLD = [0x7a3a1c, 0xcf7420, 0xffb83d, 0xffde6b, 0xfff7cf];
export const GREEN = [0x14503f, 0x2d9c62, 0x6fdc8c, 0xaaf3b0, 0xeaffe4];
export const CYAN = [0x0f3f63, 0x1a8cb8, 0x45d9f5, 0x9cf0fb, 0xe8feff];
export const BLUE = [0x1a2470, 0x2550c4, 0x3b8cf5, 0x84ccff, 0xe2f6ff];
export const PURPLE = [0x35196b, 0x6533b0, 0x9a5be8, 0xc79bfa, 0xf0e0ff];
export const PINK = [0x661a6b, 0xb82a96, 0xf558b8, 0xffa3d8, 0xffeaf6];

/**
 * The shade of a ramp nearest to `level`; levels past either end give that end.
 * @param {Ramp} ramp
 * @param {number} level
 */
export function tone(ramp, level) {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))] ?? INK;
}

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} amount 0 gives `from`, 1 gives `to`.
 */
export function mix(from, to, amount) {
  return [16, 8, 0].reduce((colour, shift) => {
    const channel = ((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount;
    return colour | (Math.round(channel) << shift);
  }, 0);
}
