import type { Colour } from '../../shared/rules/colours';

export const BRICKS: Readonly<Record<Colour, { readonly value: number }>> = {
  yellow: { value: 10 },
  brown: { value: 20 },
  red: { value: 30 },
  blue: { value: 100 },
  purple: { value: 30 },
  green: { value: 5 },
};

/** `combo` counts the bricks destroyed before this one in the same flight. */
export function pointsFor(colour: Colour, combo: number): number {
  const { value } = BRICKS[colour];
  return Math.floor(value + 0.5 * value * combo);
}
