import { Playthrough } from '../../../games/core/playthrough';
import type { Controller, PlayControls } from '../mode/controls';

/** Someone at the controls. Their run is stored. */
export interface Person {
  readonly name: string;
  readonly runId: string;
  readonly playthrough: Playthrough;
  /** Gives the playthrough's source of input. */
  connect(controls: PlayControls): Controller;
}

/** A ghost or a bot. It has its own source of input, and its run is not stored. */
export type Player = Person | { readonly name: string; readonly playthrough: Playthrough };
