import { perSide, winnerOf } from '../../games/core/match';
import { Problem } from '../../games/core/problem';
import type { Context } from '../services/context/context';
import { runIdsOf, summaryOf } from '../storage/queries/matches';
import type { HandlersOf } from '../services/ipc/gate';
import { saveRun } from './runs';

export function matchHandlers(context: Context): HandlersOf<'matches'> {
  const { queries, database, jobs } = context;
  const { cup, matches, players } = queries;

  return {
    'matches.keep': ({ id, terms }) =>
      database.checkpoint(() => matches.put({ id, terms, beganAt: Date.now(), verdict: null, botInputs: null })),
    'matches.end': async ({ id, botInputs = null }) => {
      const match = matches.find(id);
      if (!match) throw new Problem('no-such-run');
      const { setup, contenders, outcomes, terms } = match;
      const bot = botInputs && (await jobs.run('check', { id, setup, inputs: botInputs }, { essential: true }));
      const [left, right] = perSide((side) => ('bot' in contenders[side] ? bot : outcomes[side]));
      if (!left || !right) throw new Problem('no-such-run');
      const verdict = { winner: winnerOf([left, right], terms.conceded ?? null) };
      database.durably(() => matches.put({ ...match, verdict, botInputs }));
    },
    'matches.waiting': () => matches.waiting().map(summaryOf),
    'matches.latest': () => matches.latest().map(summaryOf),
    'matches.find': ({ id }) => matches.find(id),
    'matches.discard': async ({ id }) => {
      const match = matches.find(id);
      if (!match || match.verdict) return;
      for (const runId of runIdsOf(match.terms).filter((each) => each !== null)) {
        const owner = queries.runs.ownerOf(runId);
        const run = queries.suspended.find(owner, runId);
        if (owner && run) await saveRun(context, { ...run, player: owner.name });
      }
      database.durably(() => matches.remove(id));
    },
    'matches.record': ({ names }) => {
      const [one, other] = names.map((name) => players.find(name));
      return one && other ? matches.between(one, other) : { wins: [0, 0], draws: 0 };
    },
    'matches.cup': () => cup.progress(),
    'matches.setCup': ({ players: names }) =>
      database.durably(() => cup.set({ players: names.map((name) => ({ name })), matchIds: [] })),
    'matches.addToCup': ({ id }) => database.durably(() => cup.addMatch(id)),
    'matches.seat': ({ name }) => ({ name: players.ensure(name).name, roster: players.roster() }),
  };
}
