import type { Context } from '../services/context/context';
import type { HandlersOf } from '../services/ipc/gate';

export function trophyHandlers({ queries }: Context): HandlersOf<'trophies'> {
  return {
    'trophies.list': () => queries.trophies.of(queries.players.current()),
    'trophies.earnedBy': ({ id }) =>
      queries.trophies.of(queries.runs.ownerOf(id)).filter(({ earned }) => earned?.runId === id),
  };
}
