import type { SearchResult } from '../../../games/so_long/puzzle/solver/ordinary/solve';
import type { Context } from '../../services/context/context';
import { watchedBy } from '../../services/window/window';
import type { HandlersOf } from '../../services/ipc/gate';
import { shortestRun } from './library/library';
import { type ParKey, parKeyOf } from './queries/pars';
import type { SoLongQueries } from './queries/queries';

export function parHandlers({ window, jobs }: Context, queries: SoLongQueries): HandlersOf<'par'> {
  const { pars, runs } = queries;
  /** A player may have walked a shorter route than the solver has found. */
  const withPlayersRoutes = async (key: ParKey, found: SearchResult): Promise<SearchResult> => {
    const shortest = found.optimal ? undefined : shortestRun(queries, key);
    if (!shortest || shortest.score >= (found.moves ?? Infinity)) return found;
    const route = await jobs.run('so_long.walked', runs.require(shortest.id));
    return pars.improve(key, { route, lowerBound: found.lowerBound ?? 0 })!;
  };
  return {
    'par.known': ({ setup }) => {
      const key = parKeyOf(setup);
      const found = pars.get(key);
      return found ? withPlayersRoutes(key, found) : null;
    },
    'par.solve': async ({ ticket, setup, budgetMs, keep }) => {
      const found = await jobs.run('so_long.solve', { setup, budgetMs }, watchedBy(window, ticket));
      const key = parKeyOf(setup);
      return keep ? withPlayersRoutes(key, pars.improve(key, found) ?? found) : found;
    },
    'par.review': ({ ticket, ...request }) => jobs.run('so_long.review', request, { ticket }),
    'par.botRoute': (request) => jobs.run('so_long.botRoute', request),
    'par.hint': ({ ticket, ...request }) => jobs.run('so_long.hint', request, { ticket }),
  };
}
