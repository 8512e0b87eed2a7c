/** The low twelve bits of an input belong to the game. The bits above mean the same in every game. */
export const GAME_BITS = 0x0fff;
/** The player was shown the way: a hint, or the path. */
export const HINT = 0x1000;
export const SINGLE_STEP = 0x2000;
export const TAKE_OVER = 0x4000;
export const ASSISTANCE = HINT | SINGLE_STEP | TAKE_OVER;
export const MAX_INPUT = GAME_BITS | ASSISTANCE;

/** A device, a log or a bot. */
export interface InputSource<Level = unknown, State = unknown> {
  next(level: Level, state: State, tick: number): number;
}
