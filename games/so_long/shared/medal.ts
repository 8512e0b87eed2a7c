export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** The most moves that still earn silver: 10% over par, and at least two moves. */
export function silverLimit(par: number): number {
  return par + Math.max(2, Math.floor(par / 10));
}

export function medalFor(moves: number, par: number): Medal {
  if (moves <= par) return 'gold';
  return moves <= silverLimit(par) ? 'silver' : 'bronze';
}
