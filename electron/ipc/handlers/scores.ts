import { dailyChallenge } from '../../../games/challenges';
import { dailyKey } from '../../../games/core/daily';
import { GAMES, type GameId } from '../../../games/core/game';
import type { Context } from '../../app/context';
import { perGame } from '../../store/history';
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
    'scores.profile': () => store.history.profile(store.players.current()),
    'scores.progress': ({ id }) => store.history.progress(store.players.current(), id),
    'scores.daily': ({ today }) => {
      const player = store.players.current();
      const scoreIn = (game: GameId): number | null => {
        // Naming the board means generating the day's map, which a start should not wait for.
        if (!player || !store.history.hasRankedRun(player, game, dailyKey(today))) return null;
        const boardId = store.boards.idOf(dailyChallenge(game, today).setup);
        return store.boards.bestOn(boardId, player)?.outcome.score ?? null;
      };
      return { scores: perGame(scoreIn), streak: store.history.streak(player, today) };
    },
    'scores.boards': ({ game }) => store.boards.list(game),
    'scores.board': ({ id }) => store.boards.rows(id, store.players.current()),
  };
}
