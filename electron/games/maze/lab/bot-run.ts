import type { BotName } from '../../../../games/maze/escape/bots/bots';
import { BuiltInSource } from '../../../../games/maze/lab/built-in';
import type { Mouse } from '../../../../games/maze/lab/mouse';
import { answer } from '../../../../games/maze/lab/protocol';
import type { Ending, CommandSource } from '../../../../games/maze/lab/command-source';
import { t } from '../../../../games/text/translate';
import { CannotStart, type Launch, launch } from './launch';
import { Program } from './program';

export const DEFAULT_SECONDS = 10;
const MOST_COMMANDS = 1_000_000;
const SILENCE_MS = 3000;
const WATCH_EVERY_MS = 50;
/** After this many lines in a row, it yields to the event loop. */
const LINES_AT_ONCE = 2000;

/** Null is a bot that has been removed. */
export type BotSpec = Launch | { readonly builtIn: BotName; readonly key: string } | null;

export interface BotRunOptions {
  /** The time limit. Time that a line spends held back by `admits` does not count. */
  readonly seconds: number;
  readonly silenceMs?: number;
  readonly signal?: AbortSignal;
  readonly log?: (text: string) => void;
  /** If this returns false, the line is held back until the next `proceed`. */
  readonly admits?: (line: string) => boolean;
  /** Stops the run as soon as it returns true. */
  readonly isOver?: () => boolean;
}

export interface BotRunEnd {
  readonly ended: Ending;
  readonly error?: string;
  readonly status?: number | string;
}

/** One bot's run in one maze, with limits on time and commands. */
export class BotRun {
  /** Resolves once nothing of the bot is left running. */
  readonly finished: Promise<BotRunEnd>;
  private source: CommandSource | undefined;
  private end: ((ended: Ending) => void) | undefined;
  private waiting: string | undefined;
  private isYielding = false;
  private commands = 0;
  private usedMs = 0;
  private silentMs = 0;

  constructor(
    private readonly mouse: Mouse,
    spec: BotSpec,
    private readonly options: BotRunOptions,
  ) {
    this.finished = this.run(spec).catch((error: unknown) => {
      if (error instanceof CannotStart) return { ended: 'failed', error: error.message };
      throw error;
    });
  }

  /** Answers the bot's pending commands, up to the first that is held back. */
  proceed(): void {
    const { source, mouse, options } = this;
    if (!source || this.isYielding) return;
    for (let count = 0; this.end; count++) {
      if (count === LINES_AT_ONCE) {
        this.yieldTurn();
        break;
      }
      const line = this.waiting ?? source.next();
      if (line === undefined) {
        if (source.isDone) this.end('exit');
        break;
      }
      this.silentMs = 0;
      this.waiting = options.admits?.(line) === false ? line : undefined;
      if (this.waiting !== undefined) break;
      const reply = answer(mouse, line);
      if (reply === undefined) options.log?.(`${t('maze.lab.notACommand')} ${line.trim()}\n`);
      else if (reply !== null) source.reply(reply);
      if (options.isOver?.()) this.end('stopped');
      else if (++this.commands === MOST_COMMANDS) this.end('limit');
    }
    source.flush();
  }

  private yieldTurn(): void {
    this.isYielding = true;
    setImmediate(() => {
      this.isYielding = false;
      this.proceed();
    });
  }

  private async start(spec: BotSpec): Promise<CommandSource> {
    if (!spec) throw new CannotStart(t('maze.lab.errors.removed'));
    if ('builtIn' in spec) return new BuiltInSource(spec.builtIn, this.mouse.arena, spec.key);
    return new Program(await launch(spec), {
      heard: () => {
        this.silentMs = 0;
        this.proceed();
      },
      logged: (text) => this.options.log?.(text),
    });
  }

  /** One slow timer serves both limits, so that a command costs no timer of its own. */
  private watch(): NodeJS.Timeout {
    const { seconds, silenceMs = SILENCE_MS } = this.options;
    let last = performance.now();
    return setInterval(() => {
      const now = performance.now();
      // A computer that slept, or an app that stalled, is no fault of the bot's.
      const passed = Math.min(now - last, 10 * WATCH_EVERY_MS);
      last = now;
      if (this.waiting !== undefined) return;
      this.usedMs += passed;
      this.silentMs += passed;
      if (this.silentMs >= silenceMs) this.end?.('silent');
      else if (this.usedMs >= seconds * 1000) this.end?.('limit');
    }, WATCH_EVERY_MS);
  }

  private async run(spec: BotSpec): Promise<BotRunEnd> {
    const { signal, isOver } = this.options;
    if (signal?.aborted) return { ended: 'stopped' };
    const source = await this.start(spec);
    const stop = (): void => this.end?.('stopped');
    const watch = this.watch();
    signal?.addEventListener('abort', stop);
    try {
      const ended = await new Promise<Ending>((resolve) => {
        this.source = source;
        this.end = (ending) => {
          this.end = undefined;
          resolve(ending);
        };
        if (signal?.aborted || isOver?.()) stop();
        this.proceed();
      });
      const status = source instanceof Program ? source.status : undefined;
      // A program may have ended while a stray child of it keeps its pipe open.
      return status !== undefined && (ended === 'exit' || ended === 'silent') ? { ended: 'exit', status } : { ended };
    } finally {
      clearInterval(watch);
      signal?.removeEventListener('abort', stop);
      await source.stop();
    }
  }
}
