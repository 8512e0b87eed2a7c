import type { Outcome, Setup } from './game';

export const RUN_FORMAT = 1;

/** A run as the renderer sends it: no score, only what is needed to play it again. */
export interface Recording {
  readonly id: string;
  readonly setup: Setup;
  /** The bytes of an InputLog. */
  readonly inputs: Uint8Array;
}

/** A recording with the outcome that playing it gave. That shows it to be consistent, not that a person played it. */
export interface Run extends Recording {
  readonly origin: 'own' | 'imported';
  readonly player: string;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** Known for a run that was played here in more than one sitting. */
  readonly beganAt?: number;
  /** The name of its level, where that has one. */
  readonly title: string;
  readonly outcome: Outcome;
}
