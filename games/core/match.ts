import type { Standing } from './game';

export const STRENGTHS = ['weak', 'average', 'strong'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Who sits in a seat. */
export type Contender = { readonly name: string } | { readonly bot: Strength };

/** The left and the right of a match. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<Item> = readonly [Item, Item];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function perSide<Item>(itemOf: (side: Side) => Item): Pair<Item> {
  return [itemOf(0), itemOf(1)];
}

/** Below zero if a board would put `one` first. Any rank beats none. */
export function compareRanks(one: Standing['rank'], other: Standing['rank']): number {
  return one && other ? one[0] - other[0] || one[1] - other[1] : Number(!one) - Number(!other);
}

/** Null for a draw. */
export function winnerOf([left, right]: Pair<Standing>, conceded: Side | null): Side | null {
  if (conceded !== null) return otherSide(conceded);
  const order = compareRanks(left.rank, right.rank);
  return order === 0 ? null : order < 0 ? 0 : 1;
}
