import { type Direction, DIRECTIONS, neighbour, turn, UP } from '../../core/direction';
import type { Openings } from '../escape/bots/bot';
import { type BotName, BOTS_THAT_GO_ON, createBot } from '../escape/bots/bots';
import { type Arena, cellAt } from './arena';
import { SIDE_LETTERS } from './markings';
import type { CommandSource } from './command-source';

/** Yields commands, and is handed their replies. */
type Talk<Result = void> = Generator<string, Result, string>;

const LOOKS = ['wallFront', 'wallRight', 'wallBack', 'wallLeft'] as const;
const TURNS = [[], ['turnRight'], ['turnRight', 'turnRight'], ['turnLeft']] as const;
/** Of the way out, the way back and the fast run. */
const LEG_COLOURS = ['B', 'A', 'G'] as const;
const STEPS_PER_CELL = 200;

/** Drives a mouse for one of the game's own bots. Of the walls it knows only what the protocol has told it. */
class Driver {
  private readonly known = new Map<number, Openings>();
  private heading: Direction = UP;
  /** The cells that the bot has gone straight on, and the mouse has yet to. */
  private owed = 0;

  constructor(private readonly arena: Arena) {}

  /** Returns true if a reset cut it short. */
  *walk(name: BotName, key: string): Talk<boolean> {
    const { width, start, goals, columns, rows } = this.arena;
    const bot = createBot(name, this.arena, key);
    const goesOn = BOTS_THAT_GO_ON.some((other) => other === name);
    let [tile, facing, leg]: [number, Direction, number] = [start, UP, 0];
    for (let steps = 0; steps < STEPS_PER_CELL * columns * rows; steps++) {
      const isGoal = goals.includes(tile);
      // A run counts only if a move ends where it does.
      if (isGoal || tile === start || !this.known.has(tile)) yield* this.catchUp();
      if (this.owed === 0 && (yield 'wasReset') === 'true') return true;
      yield `setColor ${this.cell(tile)} ${LEG_COLOURS[leg]}`;
      if (isGoal && !goesOn) break;
      if (leg === 0 ? isGoal : leg === 1 && tile === start) leg++;

      const way: Direction | null = bot(tile, facing, this.known.get(tile) ?? (yield* this.look(tile)));
      if (way === null) break;
      const gap = neighbour(tile, way, width);
      const onward: Direction | null = bot(gap, way, (1 << way) | (1 << turn(way, 2)));
      if (onward === null) break;
      facing = onward;
      // A bot that turns back between two cells has gone nowhere.
      if (onward !== way) continue;
      yield* this.face(way);
      this.owed++;
      tile = neighbour(gap, way, width);
    }
    yield* this.catchUp();
    return false;
  }

  private cell(tile: number): string {
    return cellAt(this.arena, tile).join(' ');
  }

  private *look(tile: number): Talk<Openings> {
    let openings = 0;
    for (const quarters of DIRECTIONS) {
      const way = turn(this.heading, quarters);
      if ((yield LOOKS[quarters]) === 'true') yield `setWall ${this.cell(tile)} ${SIDE_LETTERS[way]}`;
      else openings |= 1 << way;
    }
    this.known.set(tile, openings);
    return openings;
  }

  private *face(way: Direction): Talk {
    if (way === this.heading) return;
    yield* this.catchUp();
    for (const command of TURNS[turn(way, -this.heading)]) yield command;
    this.heading = way;
  }

  private *catchUp(): Talk {
    if (this.owed > 0) yield `moveForward ${this.owed}`;
    this.owed = 0;
  }
}

function* talk(name: BotName, arena: Arena, key: string): Talk {
  while (yield* new Driver(arena).walk(name, key)) {
    yield 'clearAllColor';
    yield 'ackReset';
  }
}

/** One of the game's own bots, speaking the protocol. */
export class BuiltInSource implements CommandSource {
  isDone = false;
  private lastReply = '';
  private readonly talk: Talk;

  constructor(name: BotName, arena: Arena, key: string) {
    this.talk = talk(name, arena, key);
  }

  next(): string | undefined {
    const { done = false, value } = this.talk.next(this.lastReply);
    this.isDone = done;
    return value ?? undefined;
  }

  reply(line: string): void {
    this.lastReply = line;
  }

  flush(): void {}

  async stop(): Promise<void> {}
}
