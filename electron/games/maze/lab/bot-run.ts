import type { BotName } from '../../../../games/maze/escape/bots/bots';
import { BuiltInSource } from '../../../../games/maze/lab/built-in';
import type { CommandSource, Ending, RunEnd } from '../../../../games/maze/lab/command-source';
import { LineSplitter, plainText } from '../../../../games/maze/lab/debugger/bot-log';
import type { Limits } from '../../../../games/maze/lab/limits';
import type { Mouse } from '../../../../games/maze/lab/mouse';
import { answer, type Reply } from '../../../../games/maze/lab/protocol';
import { t } from '../../../../games/text/translate';
import { CannotStart, type Launch, launch } from './programs/launch';
import { Program } from './programs/program';

const WATCH_EVERY_MS = 50;
/** A program may have ended while a stray child of it keeps its pipe open. */
const SILENCE_AFTER_EXIT_MS = 1000;
/** After this many lines in a row, it yields to the event loop. */
const LINES_AT_ONCE = 2000;

/** A program, one of the game's own bots, or the reason why a bot cannot run. */
export type BotSpec = Launch | { readonly builtIn: BotName; readonly key: string } | { readonly error: string };

export interface BotRunOptions {
  /** Time that a line spends held back by `admits` counts towards none of them. */
  readonly limits: Limits;
  readonly signal?: AbortSignal;
  /** Gets each line of the bot's log, as plain text. */
  readonly log?: (line: string) => void;
  /** Carries out a command, in place of the mouse alone. */
  readonly answer?: (line: string) => Reply;
  /** If this returns false, the next line is held back until the next `proceed`. */
  readonly admits?: () => boolean;
  /** Stops the run as soon as it returns true. */
  readonly isOver?: () => boolean;
}

function reaches(count: number, limit: number): boolean {
  return limit > 0 && count >= limit;
}

/** One bot's run in one maze, within limits. */
export class BotRun {
  /** Resolves once nothing of the bot is left running. */
  readonly finished: Promise<RunEnd>;
  /** How long the bot has had its turn, and said nothing. */
  silentMs = 0;
  private source: CommandSource | undefined;
  private end: ((ended: Ending) => void) | undefined;
  private waiting: string | undefined;
  private isYielding = false;
  private questions = 0;
  private usedMs = 0;
  private readonly logLines: LineSplitter | undefined;

  constructor(
    private readonly mouse: Mouse,
    spec: BotSpec,
    private readonly options: BotRunOptions,
  ) {
    this.logLines = options.log && new LineSplitter(options.log);
    this.finished = this.run(spec).catch((error: unknown) => {
      if (error instanceof CannotStart) return { ended: 'failed', error: error.message };
      throw error;
    });
  }

  /** Answers the bot's pending commands, up to the first that is held back. */
  proceed(): void {
    const { source, options } = this;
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
      this.waiting = options.admits?.() === false ? line : undefined;
      if (this.waiting !== undefined) break;
      const ending = this.carryOut(line, source);
      if (ending) this.end(ending);
    }
    source.flush();
  }

  private carryOut(line: string, source: CommandSource): Ending | undefined {
    const { mouse, options } = this;
    const { runs, moves, questions } = options.limits;
    const movesBefore = mouse.moves;
    const reply = options.answer ? options.answer(line) : answer(mouse, line);
    if (reply === undefined) options.log?.(`${t('maze.lab.notACommand')} ${plainText(line.trim())}`);
    else if (reply !== null) {
      source.reply(reply);
      this.questions = mouse.moves > movesBefore ? 0 : this.questions + 1;
    }
    if (options.isOver?.()) return 'stopped';
    if (reaches(mouse.card.runs, runs)) return 'runs';
    return reaches(mouse.moves, moves) || reaches(this.questions, questions) ? 'limit' : undefined;
  }

  private yieldTurn(): void {
    this.isYielding = true;
    setImmediate(() => {
      this.isYielding = false;
      this.proceed();
    });
  }

  private async start(spec: BotSpec): Promise<CommandSource> {
    if ('error' in spec) throw new CannotStart(spec.error);
    if ('builtIn' in spec) return new BuiltInSource(spec.builtIn, this.mouse.arena, spec.key);
    return new Program(await launch(spec), {
      heard: () => {
        this.silentMs = 0;
        this.proceed();
      },
      logged: (text) => this.logLines?.add(text),
    });
  }

  /** One slow timer serves both limits, so that a command costs no timer of its own. */
  private watch(): NodeJS.Timeout {
    const { seconds, silence } = this.options.limits;
    let last = performance.now();
    return setInterval(() => {
      const now = performance.now();
      // A computer that slept, or an app that stalled, is no fault of the bot's.
      const passed = Math.min(now - last, 10 * WATCH_EVERY_MS);
      last = now;
      if (this.waiting !== undefined) return;
      this.usedMs += passed;
      this.silentMs += passed;
      const hasExited = this.source?.status !== undefined;
      if (hasExited && this.silentMs >= SILENCE_AFTER_EXIT_MS) this.end?.('exit');
      else if (reaches(this.silentMs, silence * 1000)) this.end?.(hasExited ? 'exit' : 'silent');
      else if (reaches(this.usedMs, seconds * 1000)) this.end?.('limit');
    }, WATCH_EVERY_MS);
  }

  private async run(spec: BotSpec): Promise<RunEnd> {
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
      return ended === 'exit' && source.status !== undefined ? { ended, status: source.status } : { ended };
    } finally {
      clearInterval(watch);
      signal?.removeEventListener('abort', stop);
      await source.stop();
      this.logLines?.finish();
    }
  }
}
