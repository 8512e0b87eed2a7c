import { useEffect, useState } from 'react';
import type { Setup } from '../../../../games/core/game';
import type { SearchResult, Solution } from '../../../../games/so_long/puzzle/solver/ordinary/solve';
import { DEFAULT_BUDGET_MS } from '../../../../games/so_long/puzzle/solver/search/budget';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ask, runJob } from '../../../platform/ipc';

/** The search waits this long, so that it does not restart on every stroke in the editor. */
const SETTLE_MS = 150;

type Progress = Pick<Solution, 'moves' | 'lowerBound'>;

export interface ParSearch {
  /** The best route found. */
  readonly par: Solution | undefined;
  /** False once it is proven that no route wins. Null after a search that could not tell. */
  readonly winnable?: boolean | null;
  readonly progress: Progress | undefined;
  readonly solving: boolean;
  readonly cancel: () => void;
}

export interface ParOptions {
  /** Whether to store the result with the level, and to reuse a stored one. */
  readonly keep: boolean;
  /** A budget above the default searches again, even if something is stored. */
  readonly budgetMs?: number;
}

function summaryOf(result: SearchResult | null): Pick<ParSearch, 'par' | 'winnable'> {
  return { par: result?.winnable ? result : undefined, winnable: result?.winnable };
}

/** Finds a level's par off the UI thread. The search stops when the level changes or the component goes. */
export function usePar(setup: Setup | null, { keep, budgetMs = DEFAULT_BUDGET_MS }: ParOptions): ParSearch {
  const [found, setFound] = useState<Partial<ParSearch> & { setup: Setup }>();
  useEffect(() => {
    if (setup === null) return undefined;
    const search = new AbortController();
    const update = (change: Partial<ParSearch>): void =>
      setFound((before) =>
        search.signal.aborted ? before : { ...(before?.setup === setup && before), setup, ...change },
      );
    const cancel = (): void => {
      setFound((before) => before && { ...before, solving: false });
      search.abort();
    };
    const find = async (): Promise<void> => {
      const known = keep ? await ask('par.known', { setup }) : null;
      const suffices = known !== null && (known.optimal || known.winnable === false || budgetMs <= DEFAULT_BUDGET_MS);
      update({ ...summaryOf(known), progress: undefined, solving: !suffices, cancel });
      if (suffices) return;
      const result = await runJob(
        (ticket) => ask('par.solve', { ticket, setup, budgetMs, keep }),
        search.signal,
        (progress: Progress) => update({ progress }),
      );
      update({ ...summaryOf(result), solving: false });
    };
    const timer = setTimeout(() => void find(), keep ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      search.abort();
    };
  }, [setup, keep, budgetMs]);
  const current = found?.setup === setup ? found : undefined;
  return { par: undefined, progress: undefined, solving: setup !== null, cancel: () => undefined, ...current };
}

/** A route is called par only when it is proven shortest. */
export function describePar({ moves, lowerBound }: { readonly moves: number; readonly lowerBound: number }): string {
  const numbers = { moves: formatNumber(moves), bound: formatNumber(lowerBound) };
  return t(moves === lowerBound ? 'so_long.par.proven' : 'so_long.par.bestKnown', numbers);
}
