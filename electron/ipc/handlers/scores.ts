import { GAMES } from '../../../games/core/game';
import type { Context } from '../../app/context';
import type { HandlersOf } from '../gate';

export function scoreHandlers({ store }: Context): HandlersOf<'scores'> {
  return {
    'scores.headlines': () => {
      const player = store.players.current();
      return GAMES.map((game) => ({
        game,
        best: store.boards.headline(game, player),
        hasSuspendedRun: store.suspended.has(player, game),
      }));
    },
    'scores.boards': ({ game }) => store.boards.list(game),
    'scores.board': ({ id }) => store.boards.rows(id, store.players.current()),
  };
}
