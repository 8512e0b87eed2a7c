import type { CommandSource } from '../../../../../games/maze/lab/command-source';
import type { Started } from './launch';
import { endTree } from './process-tree';

const LONGEST_LINE = 1000;
/** A read of this size means that the program writes faster than anyone reads. */
const FLOOD_LENGTH = 16 << 10;
const FLOOD_LINES = 500;
const FLOOD_REST_MS = 4;
/** A program that leaves so much unread is not reading its replies at all. */
const MOST_UNREAD_BYTES = 16 << 20;

export interface ProgramListener {
  /** It has written something, or has ended. */
  heard(): void;
  logged(text: string): void;
}

/** A running program's three pipes. It buffers little: while lines are unanswered, reading is paused. */
export class Program implements CommandSource {
  private lines: string[] = [];
  private taken = 0;
  private unfinished = '';
  private replies = '';
  private isClosed = false;

  constructor(
    private readonly started: Started,
    listener: ProgramListener,
  ) {
    const { child, stdout, stderr } = started;
    stdout.on('data', (text: string) => {
      this.receive(text);
      // Many short lines need no pause here, since `BotRun` yields while it answers them.
      if (text.length >= FLOOD_LENGTH && this.lines.length < FLOOD_LINES) rest(stdout, () => this.listenIfIdle());
      listener.heard();
      if (this.taken < this.lines.length) stdout.pause();
    });
    stderr.on('data', (text: string) => {
      listener.logged(text);
      if (text.length >= FLOOD_LENGTH) rest(stderr, () => stderr.resume());
    });
    const closings = [child, stdout, stderr].map((part) => new Promise((resolve) => part.once('close', resolve)));
    void Promise.all(closings).then(() => {
      if (this.unfinished !== '') this.receive('\n');
      this.isClosed = true;
      listener.heard();
    });
  }

  get isDone(): boolean {
    return this.isClosed && this.taken === this.lines.length;
  }

  get status(): number | string | undefined {
    const { exitCode, signalCode } = this.started.child;
    return exitCode ?? signalCode ?? undefined;
  }

  next(): string | undefined {
    if (this.taken < this.lines.length) return this.lines[this.taken++]!.slice(0, LONGEST_LINE);
    this.listenIfIdle();
    return undefined;
  }

  reply(line: string): void {
    this.replies += `${line}\n`;
  }

  flush(): void {
    const { stdin } = this.started;
    if (this.replies !== '' && stdin.writable && stdin.writableLength < MOST_UNREAD_BYTES) stdin.write(this.replies);
    this.replies = '';
  }

  async stop(): Promise<void> {
    const { child, stdin, stdout, stderr } = this.started;
    await endTree(child);
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  private receive(text: string): void {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop()!.slice(0, LONGEST_LINE);
    this.lines = this.taken < this.lines.length ? this.lines.slice(this.taken).concat(lines) : lines;
    this.taken = 0;
  }

  private listenIfIdle(): void {
    const { stdout } = this.started;
    if (stdout.isPaused() && !resting.has(stdout) && this.taken === this.lines.length) stdout.resume();
  }
}

const resting = new WeakSet<NodeJS.ReadableStream>();

/** Leaves a flooding pipe unread for a moment, so that the rest of the app gets its turn. */
function rest(pipe: NodeJS.ReadableStream, then: () => void): void {
  pipe.pause();
  resting.add(pipe);
  setTimeout(() => {
    resting.delete(pipe);
    then();
  }, FLOOD_REST_MS);
}
