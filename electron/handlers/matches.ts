import { perSide, winnerOf } from '../../games/core/match';
import { Problem } from '../../games/core/problem';
import type { Context } from '../services/context/context';
import { LISTED, runIdsOf, summaryOf } from '../storage/queries/matches';
import type { HandlersOf } from '../services/ipc/gate';
import { saveRun } from './runs';
import { foldName } from '../../games/core/player-name';
import type { MatchSummary } from '../contract/match-channels';

function newestFirst(matches: readonly MatchSummary[]): MatchSummary[] {
  return matches.map(summaryOf).sort((one, other) => other.beganAt - one.beganAt);
}

export function matchHandlers(context: Context): HandlersOf<'matches'> {
  const { queries, database, jobs } = context;
  const { matches, players, rounds } = queries;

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
    'matches.waiting': () => newestFirst([...matches.waiting(), ...rounds.waiting()]),
    'matches.latest': () => newestFirst([...matches.latest(), ...rounds.latest()]).slice(0, LISTED),
    'matches.find': ({ id }) => matches.find(id),
    'matches.discard': async ({ id }) => {
      const match = matches.find(id);
      if (!match) return database.durably(() => rounds.discard(id));
      if (match.verdict) return;
      for (const runId of runIdsOf(match.terms).filter((each) => each !== null)) {
        const owner = queries.runs.ownerOf(runId);
        const run = queries.suspended.find(owner, runId);
        if (owner && run) await saveRun(context, { ...run, player: owner.name });
      }
      database.durably(() => matches.remove(id));
    },
    'matches.record': ({ names: [name, other] }) => {
      const player = players.find(name);
      const record = player && queries.recordsOf(player).find(({ rival }) => foldName(rival) === foldName(other));
      return { wins: [record?.won ?? 0, record?.lost ?? 0], draws: record?.drawn ?? 0 };
    },
    'matches.seat': ({ name }) => ({ name: players.ensure(name).name, roster: players.roster() }),
  };
}
