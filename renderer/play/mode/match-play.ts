import type { ReactNode } from 'react';
import type { Setup } from '../../../games/core/game';
import type { InputSource } from '../../../games/core/input';
import type { Strength } from '../../../games/core/match';
import type { Runner } from '../../../games/core/playthrough';

export interface Lead {
  /** From -1, far behind, to 1, far ahead. */
  readonly share: number;
  /** How large it is, with no sign or name: "3 gems". */
  readonly margin: string;
}

/** How a mode is played in half a screen, beside someone else. */
export interface MatchPlay<Level, State, Event, LiveRun, GameController> {
  readonly takesMouse?: boolean;
  /** A bot opponent. It plays an ordinary run from the start of the level. */
  createBot(level: Level, setup: Setup, strength: Strength): Promise<InputSource<Level, State>>;
  /** Read every frame, while both play. It must give away nothing that a player could not know alone. */
  lead(runner: Runner<Level, State, Event>, other: Runner<Level, State, Event>): Lead;
  /** The ids of the two or three HUD items that fit over half a screen. */
  readonly hudItems: readonly string[];
  /** Shown over one person's half. It never takes the focus, since the other person plays on. */
  SideOverlay?(this: void, props: { run: LiveRun; controller: GameController; paused: boolean }): ReactNode;
}
