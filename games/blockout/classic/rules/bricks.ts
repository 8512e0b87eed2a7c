export const COLOURS = ['yellow', 'brown', 'red', 'blue', 'purple', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

/** A brown brick that has taken its first hit is `cracked`. */
export type Brick = Colour | 'cracked';

/** `share` is in percent of all bricks. */
export const BRICKS: Readonly<Record<Colour, { readonly value: number; readonly share: number }>> = {
  yellow: { value: 10, share: 44 },
  brown: { value: 20, share: 20 },
  red: { value: 30, share: 13 },
  blue: { value: 100, share: 10 },
  purple: { value: 30, share: 10 },
  green: { value: 5, share: 3 },
};

export function colourOf(brick: Brick): Colour {
  return brick === 'cracked' ? 'brown' : brick;
}

/** `combo` counts the bricks destroyed before this one in the same flight. */
export function pointsFor(colour: Colour, combo: number): number {
  const { value } = BRICKS[colour];
  return Math.floor(value + 0.5 * value * combo);
}
