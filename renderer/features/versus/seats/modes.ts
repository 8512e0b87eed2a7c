import { useEffect, useState } from 'react';
import type { GameId, RevisionId } from '../../../../games/core/game';
import { gameIds } from '../../../../games/core/registry';
import { frontendOf, type GameMatches, loadModule } from '../../../play/mode/frontend';

let loading: Promise<ReadonlyMap<GameId, GameMatches>> | undefined;

/** Gives the same promise each time, as React's `use` needs. */
export function loadMatches(): Promise<ReadonlyMap<GameId, GameMatches>> {
  const entryOf = async (game: GameId): Promise<[GameId, GameMatches]> => [game, await frontendOf(game).matches()];
  return (loading ??= Promise.all(gameIds().map(entryOf)).then((entries) => new Map(entries)));
}

/** False until the game has loaded, which the screen does not wait for. */
export function useTakesMouse({ game, rulesVersion }: RevisionId): boolean {
  const [takesMouse, setTakesMouse] = useState(false);
  useEffect(() => {
    let wanted = true;
    void loadModule({ game, rulesVersion }).then(({ match }) => wanted && setTakesMouse(match.takesMouse ?? false));
    return () => void (wanted = false);
  }, [game, rulesVersion]);
  return takesMouse;
}
