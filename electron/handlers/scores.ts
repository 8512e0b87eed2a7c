import { dailyChallenge, dailyKey } from '../../games/core/challenges/challenges';
import type { GameId } from '../../games/core/game';
import { gameIds, perGame } from '../../games/core/registry';
import type { Context } from '../services/context/context';
import type { HandlersOf } from '../services/ipc/gate';
import type { Score } from '../contract/replies';

export function scoreHandlers({ queries }: Context): HandlersOf<'scores'> {
  return {
    'scores.headlines': () => {
      const player = queries.players.current();
      return gameIds().map((game) => ({
        game,
        best: queries.boards.headline(game, player),
      }));
    },
    'scores.profile': () => queries.history.profile(queries.players.current()),
    'scores.progress': ({ id }) => queries.history.progress(queries.players.current(), id),
    'scores.bestWin': (revision) => queries.history.bestWin(queries.players.current(), revision),
    'scores.daily': ({ today }) => {
      const player = queries.players.current();
      const scoreIn = (game: GameId): Score | null => {
        // Naming the board means generating the day's map, which a start should not wait for.
        if (!player || !queries.history.hasRankedRun(player, game, dailyKey(today))) return null;
        const { setup } = dailyChallenge(game, today);
        const best = queries.boards.bestOn(queries.boards.idOf(setup), player);
        return best ? { game, rulesVersion: setup.rulesVersion, score: best.outcome.score } : null;
      };
      return { scores: perGame(scoreIn), streak: queries.history.streak(player, today) };
    },
    'scores.boards': (request) => queries.boards.list(request),
    'scores.allBoards': (request) => queries.boards.all(request),
    'scores.findBoard': ({ id }) => queries.boards.find(id),
    'scores.guests': ({ id }) => queries.boards.guestRows(id),
    'scores.board': ({ id }) => queries.boards.rows(id, queries.players.current()),
  };
}
