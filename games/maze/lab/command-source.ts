/** What gives a mouse its commands: a program, or one of the game's own bots. */
export interface CommandSource {
  /** The next line, or undefined if there is none yet. */
  next(): string | undefined;
  reply(line: string): void;
  /** Delivers the replies so far. */
  flush(): void;
  /** Whether it has said its last line. */
  readonly isDone: boolean;
  /** Resolves once all its processes have ended. */
  stop(): Promise<void>;
}

/** Why a bot's time in a maze came to an end. */
export type Ending = 'exit' | 'silent' | 'limit' | 'failed' | 'stopped';
