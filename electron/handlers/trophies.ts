import type { Context } from '../services/context/context';
import type { HandlersOf } from '../services/ipc/gate';

export function trophyHandlers({ queries }: Context): HandlersOf<'trophies'> {
  return {
    'trophies.list': () => queries.trophies.of(queries.players.current()),
    'trophies.earnedBy': ({ id }) => {
      const round = queries.rounds.find(id);
      const winner = round?.contenders[round.verdict?.winner ?? -1];
      const earner = winner && 'name' in winner ? queries.players.find(winner.name) : queries.runs.ownerOf(id);
      return queries.trophies.of(earner).filter(({ earned }) => earned?.runId === id);
    },
  };
}
