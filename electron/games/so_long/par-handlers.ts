import type { Context } from '../../services/context/context';
import { watchedBy } from '../../services/window/window';
import type { HandlersOf } from '../../services/ipc/gate';
import type { ParKeeper } from './library/par-keeper';

export function parHandlers({ window, jobs }: Context, keeper: ParKeeper): HandlersOf<'par'> {
  return {
    'par.known': ({ setup }) => keeper.known(setup),
    'par.solve': ({ ticket, setup, budgetMs, keep }) => {
      const options = watchedBy(window, ticket);
      return keep ? keeper.search(setup, budgetMs, options) : jobs.run('so_long.solve', { setup, budgetMs }, options);
    },
    'par.review': ({ ticket, ...request }) => jobs.run('so_long.review', request, { ticket }),
    'par.botRoute': async (request) => {
      const route = await jobs.run('so_long.botRoute', request);
      if (route !== '') keeper.offer(request.setup, route);
      return route;
    },
    'par.hint': ({ ticket, setup, after }) => keeper.hint(setup, after, { ticket }),
  };
}
