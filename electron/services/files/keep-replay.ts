import type { Run } from '../../../games/core/run';
import { describeError } from '../../system/log';
import type { Context } from '../context/context';
import { isRound } from '../../../games/core/registry';

/** A replay can be watched and raced even where it cannot be stored. A round of other people's is only watched. */
export function keepReplay({ queries, database, log }: Pick<Context, 'queries' | 'database' | 'log'>, run: Run): Run {
  if (isRound(run.setup)) return run;
  try {
    return queries.runs.twinOf(run) ?? queries.runs.require(database.durably(() => queries.runs.adopt(run)).id);
  } catch (error) {
    log.error(`A replay was not stored: ${describeError(error)}`);
    return run;
  }
}
