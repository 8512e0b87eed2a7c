// Classic's bricks, which the game's scenery and every mode's palette are also made of.

export const COLOURS = ['yellow', 'brown', 'red', 'blue', 'purple', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

/** A brown brick that has taken its first hit is `cracked`. */
export type Brick = Colour | 'cracked';

export function colourOf(brick: Brick): Colour {
  return brick === 'cracked' ? 'brown' : brick;
}
