import { Problem } from '../../../games/core/problem';
import { isBotName } from '../../../games/maze/escape/bots/bots';
import { planOf } from '../../../games/maze/escape/rules/setups';
import { recordedResult, type Round, type BotResult } from '../../../games/maze/races/tournament';
import type { Context } from '../../services/context/context';
import { watchedBy } from '../../services/window/window';
import type { RequestOf } from '../../contract/contract';
import type { Lab } from './lab/service';
import { runOwnBot } from './lab/walk';

/** The built-in bots walk every round on a worker. Then each outside one is started afresh for each round. */
export function holdTournament(
  { window, jobs }: Context,
  lab: Lab,
  request: RequestOf<'maze.tournament'>,
): Promise<Round[]> {
  const { ticket, setup, bots, rounds } = request;
  const watcher = watchedBy(window, ticket);
  const builtIn = { setup, rounds, bots: bots.filter(isBotName) };
  if (builtIn.bots.length === bots.length) return jobs.run('maze.tournament', builtIn, watcher);

  return jobs.runCancellable(ticket, async (signal) => {
    const specs = await lab.prepare(bots, setup.key, signal);
    const played: Round[] = [];
    for (const round of await jobs.run('maze.tournament', builtIn, { ticket })) {
      const plan = planOf({ ...setup, key: round.key });
      const results: BotResult[] = [];
      for (const [place, bot] of bots.entries()) {
        if (isBotName(bot)) {
          results.push(round.results[builtIn.bots.indexOf(bot)]!);
          continue;
        }
        const walk = await runOwnBot(specs[place]!, plan, signal);
        if (walk.ended === 'failed')
          throw new Problem('bot-failed', { name: lab.nameOf(bot), reason: walk.error ?? '' });
        results.push(recordedResult(walk, walk.ended));
      }
      watcher.onProgress?.(played.push({ ...round, results }));
    }
    return played;
  });
}
