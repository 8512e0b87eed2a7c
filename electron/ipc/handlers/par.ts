import { notify } from '../../app/window';
import type { Context } from '../../app/context';
import type { JobOptions } from '../../jobs/runner';
import { sha256 } from '../../sha256';
import type { HandlersOf } from '../gate';

const HINT_BUDGET_MS = 400;

/** Lets the window cancel a job by its ticket, and hear how far it has come. */
export function watchedBy({ window }: Context, ticket: string): JobOptions {
  return { ticket, onProgress: (progress) => notify(window, 'progress', { ticket, progress }) };
}

export function parHandlers(context: Context): HandlersOf<'par' | 'jobs'> {
  const { store, jobs } = context;
  return {
    'jobs.cancel': ({ ticket }) => jobs.cancel(ticket),
    'par.known': ({ level }) => store.pars.get(sha256(level)) ?? null,
    'par.solve': async ({ ticket, level, budgetMs, keep }) => {
      const solution = await jobs.run('solve', { level, budgetMs }, watchedBy(context, ticket));
      return keep ? store.pars.improve(sha256(level), solution) : solution;
    },
    'par.review': ({ ticket, ...request }) => jobs.run('review', request, { ticket }),
    'par.hint': async ({ ticket, level, tile, taken }) => {
      const request = { level, budgetMs: HINT_BUDGET_MS, from: { tile, taken } };
      return (await jobs.run('solve', request, { ticket })).route;
    },
  };
}
