import type { Arena } from '../arena';
import { Mouse } from '../mouse';
import { answer, type Reply } from '../protocol';
import type { Robot } from '../robot';
import { BotLog } from './bot-log';
import { NumberList } from './number-list';
import { Track } from './track';

export const MOST_MEGABYTES = 256;
/** A seek plays at most so many commands again. */
const SNAPSHOT_EVERY = 1 << 13;
/** Estimates of what the engine spends on each, besides their characters. */
const EXCHANGE_BYTES = 160;
const TEXT_BYTES = 64;

/** A command and its reply. */
export interface Exchange {
  readonly line: string;
  readonly reply: Reply;
}

/**
 * All that a bot said in one maze. A position in it is a count of commands carried out. Bots repeat themselves, so each
 * different exchange is kept once, and a command costs four bytes.
 */
export class Recording {
  /** As it is after the last command. */
  readonly mouse: Mouse;
  readonly track: Track;
  readonly log = new BotLog();
  /** The positions just after each of these first happened. */
  firstCrash: number | undefined;
  firstWrongWall: number | undefined;
  /** The moves that completed a run. */
  readonly arrivals: number[] = [];
  /** The questions since the last move. */
  idleQuestions = 0;
  private readonly commands = new NumberList();
  private readonly exchanges: Exchange[] = [];
  private readonly exchangeIds = new Map<string, number>();
  private readonly snapshots: Mouse[] = [];
  private otherBytes = 0;
  /** The last mouse that was asked for, since playing asks for one just after it. */
  private cursor: { readonly mouse: Mouse; position: number } | undefined;

  constructor(arena: Arena, robot: Robot) {
    const track = (this.track = new Track(arena));
    this.mouse = new Mouse(arena, robot);
    this.mouse.watcher = {
      moved: (_from, _heading, tiles) => track.addMove(this.length + 1, tiles),
      turned: (eighths) => track.addTurn(this.length + 1, eighths),
      returned: () => track.addReset(this.length + 1),
    };
    this.takeSnapshot();
  }

  get length(): number {
    return this.commands.length;
  }

  /** About the memory that it takes, apart from the log. */
  get bytes(): number {
    return this.commands.bytes + this.track.bytes + this.otherBytes;
  }

  get isFull(): boolean {
    return this.bytes > MOST_MEGABYTES << 20;
  }

  /** Carries out one line of the protocol, and keeps it. */
  answer(line: string): Reply {
    const { mouse, track } = this;
    const moves = track.moves;
    const reply = answer(mouse, line);
    this.commands.push(this.idOf(line, reply));
    if (track.moves > moves) this.idleQuestions = 0;
    else if (reply) this.idleQuestions++;
    if (mouse.crashes > 0) this.firstCrash ??= this.length;
    if (mouse.markings.firstWrongWall) this.firstWrongWall ??= this.length;
    if (mouse.card.runs > this.arrivals.length) this.arrivals.push(track.moves);
    if (this.length % SNAPSHOT_EVERY === 0) this.takeSnapshot();
    return reply;
  }

  /** The command that leads to a position, from 1. */
  exchangeAt(position: number): Exchange {
    return this.exchanges[this.commands.at(position - 1)]!;
  }

  /** The mouse as it was. The next call may change it. */
  mouseAt(position: number): Mouse {
    if (position === this.length) return this.mouse;
    const snapshot = Math.floor(position / SNAPSHOT_EVERY);
    let { cursor } = this;
    if (!cursor || cursor.position > position || cursor.position < snapshot * SNAPSHOT_EVERY) {
      cursor = this.cursor = { mouse: this.snapshots[snapshot]!.copy(), position: snapshot * SNAPSHOT_EVERY };
    }
    while (cursor.position < position) answer(cursor.mouse, this.exchangeAt(++cursor.position).line);
    return cursor.mouse;
  }

  private idOf(line: string, reply: Reply): number {
    const key = reply ? `${line}\n${reply}` : line;
    const known = this.exchangeIds.get(key);
    if (known !== undefined) return known;
    // A line that was cut from a larger text keeps all of that in memory, and its copy does not.
    const [ownLine = '', ownKey = ''] = JSON.parse(JSON.stringify([line.trim(), key])) as string[];
    this.exchangeIds.set(ownKey, this.exchanges.length);
    this.otherBytes += EXCHANGE_BYTES + 4 * key.length;
    return this.exchanges.push({ line: ownLine, reply }) - 1;
  }

  private takeSnapshot(): void {
    const { walls, colours, texts } = this.mouse.markings;
    this.snapshots.push(this.mouse.copy());
    this.otherBytes += walls.length + colours.length + TEXT_BYTES * texts.size;
  }
}
