import type { Setup } from '../../../../games/core/game';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import type { Hint } from '../../../../games/so_long/puzzle/solver/advice';
import type { SearchResult } from '../../../../games/so_long/puzzle/solver/ordinary/solve';
import { DEFAULT_BUDGET_MS } from '../../../../games/so_long/puzzle/solver/search/budget';
import type { JobOptions, JobRunner } from '../../../services/jobs/runner';
import { type ParKey, parKeyOf } from '../queries/pars';
import type { SoLongQueries } from '../queries/queries';
import { awaitingPar, shortestRun } from './library';

/** Keeps each map's best route, whoever found it: the default search, a longer one, a hint, a bot or a player. */
export class ParKeeper {
  /** Each map is tried once, so that one whose search fails is not tried for ever. */
  private readonly tried = new Set<string>();
  private isCatchingUp = false;

  constructor(
    private readonly queries: SoLongQueries,
    private readonly jobs: Pick<JobRunner, 'run'>,
  ) {}

  /** Null until a medal may go by it. */
  async known(setup: Setup): Promise<SearchResult | null> {
    const { pars } = this.queries;
    const key = parKeyOf(setup);
    return pars.isSettled(key) ? this.withPlayersRoutes(key, pars.get(key)!) : null;
  }

  /** A longer search takes other turns than the default one, so it comes after that and not in its place. */
  async search(setup: Setup, budgetMs: number, options: JobOptions): Promise<SearchResult> {
    const key = parKeyOf(setup);
    const run = async (ms: number): Promise<SearchResult> => {
      const result = await this.jobs.run('so_long.solve', { setup, budgetMs: ms }, options);
      return this.withPlayersRoutes(key, this.queries.pars.improve(key, result, { isSearched: true }) ?? result);
    };
    const found = (await this.known(setup)) ?? (await run(DEFAULT_BUDGET_MS));
    return budgetMs <= DEFAULT_BUDGET_MS || found.optimal || found.winnable === false ? found : run(budgetMs);
  }

  async hint(setup: Setup, after: string, options: JobOptions): Promise<Hint> {
    const best = (await this.known(setup))?.route ?? undefined;
    const hint = await this.jobs.run('so_long.hint', { setup, after, best }, options);
    // A map that is only being tried out in the editor has nothing stored, and gets nothing.
    if (hint.wholeRoute && this.queries.pars.get(parKeyOf(setup))) this.offer(setup, hint.wholeRoute);
    return hint;
  }

  /** `route` must win. */
  offer(setup: Setup, route: string): void {
    const { pars } = this.queries;
    const key = parKeyOf(setup);
    if (route.length < (pars.get(key)?.moves ?? Infinity)) pars.improve(key, { route, lowerBound: 0 });
  }

  /** Searches the maps whose medals wait for it, one at a time. */
  async catchUp(): Promise<void> {
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    try {
      for (const { hash, rulesVersion } of awaitingPar(this.queries)) {
        const name = `${hash} ${rulesVersion}`;
        const text = this.tried.has(name) ? undefined : this.queries.levels.find(hash)?.text;
        this.tried.add(name);
        if (text) await this.search({ ...mapSetup(text), rulesVersion }, DEFAULT_BUDGET_MS, { background: true });
      }
    } finally {
      this.isCatchingUp = false;
    }
  }

  /** A player may have walked a shorter route than the search has found. */
  private async withPlayersRoutes(key: ParKey, best: SearchResult): Promise<SearchResult> {
    const { pars, runs } = this.queries;
    const shortest = best.optimal ? undefined : shortestRun(this.queries, key);
    if (!shortest || shortest.score >= (best.moves ?? Infinity)) return best;
    const route = await this.jobs.run('so_long.walked', runs.require(shortest.id));
    return pars.improve(key, { route, lowerBound: best.lowerBound ?? 0 }, { isSearched: true })!;
  }
}
