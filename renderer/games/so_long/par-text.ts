import { formatNumber } from '../../../texts/format';
import { t } from '../../../texts/translate';

/** Only a route that meets its lower bound is called par. */
export function describePar({ moves, lowerBound }: { readonly moves: number; readonly lowerBound: number }): string {
  const figures = { moves: formatNumber(moves), bound: formatNumber(lowerBound) };
  return t(moves === lowerBound ? 'so_long.par.proven' : 'so_long.par.bestKnown', figures);
}
