import { newRound } from '../../../../games/core/arena/arena-mode';
import { type Cup, nextArena, nextRoundKey } from '../../../../games/core/arena/cup';
import type { GameId } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import type { Contender } from '../../../../games/core/match';
import { gameIds } from '../../../../games/core/registry';
import { type ArenaFrontend, frontendOf } from '../../../play/mode/frontend';
import type { RoundPlace } from '../seats/places';
import { asContender } from '../seats/seating';

export interface GameArena {
  readonly game: GameId;
  readonly arena: ArenaFrontend;
}

export function allArenas(): GameArena[] {
  return gameIds().flatMap((game) => frontendOf(game).arenas?.map((arena) => ({ game, arena })) ?? []);
}

export function roundIn(
  { game, arena }: GameArena,
  seats: readonly Contender[],
  key = generateKey(Math.random),
): RoundPlace {
  const contenders = seats.map(asContender);
  return { screen: 'round', id: crypto.randomUUID(), setup: newRound(game, arena.mode, key, contenders), contenders };
}

export function nextRoundOf(cup: Cup): RoundPlace {
  return roundIn(nextArena(cup, allArenas()), cup.seats, nextRoundKey(cup));
}
