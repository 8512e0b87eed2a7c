/** What gives a mouse its commands: a program, or one of the game's own bots. */
export interface CommandSource {
  /** The next line, or undefined if there is none yet. */
  next(): string | undefined;
  reply(line: string): void;
  /** Delivers the replies so far. */
  flush(): void;
  /** Whether it has said its last line. */
  readonly isDone: boolean;
  /** The exit status or signal of a program that has ended. */
  readonly status?: number | string | undefined;
  /** Resolves once all its processes have ended. */
  stop(): Promise<void>;
}

export const ENDINGS = ['exit', 'runs', 'limit', 'silent', 'failed', 'stopped'] as const;
/** Why a bot's time in a maze came to an end. */
export type Ending = (typeof ENDINGS)[number];

export interface RunEnd {
  readonly ended: Ending;
  /** Why it could not be started. */
  readonly error?: string;
  /** The exit status or signal of a program that ended by itself. */
  readonly status?: number | string;
}
