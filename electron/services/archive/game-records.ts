import * as z from 'zod/mini';
import type { GameId } from '../../../games/core/game';
import type { ArchivedLevel } from '../../formats/archive';
import type { Player } from '../../storage/queries/players';
import { Queries } from '../../storage/queries/queries';

/** Numbers the levels as they come up, so that each is stored once. */
export class LevelList {
  /** The levels that were numbered since this was last emptied. */
  readonly unwritten: ArchivedLevel[] = [];
  /** For each item that was left out because its level is damaged, that level's title. */
  readonly lost: string[] = [];
  private readonly places = new Map<string, number>();

  constructor(private readonly queries: Queries) {}

  /** Null for a level whose text is neither stored whole nor given. */
  placeOf(hash: string, unstored?: { text: string; title: string }): number | null {
    if (!this.places.has(hash)) {
      const level = this.queries.levels.find(hash) ?? (unstored && { ...unstored, superseded: false });
      if (!level) return null;
      this.unwritten.push({ place: this.places.size, ...level });
      this.places.set(hash, this.places.size);
    }
    return this.places.get(hash)!;
  }

  /** The item with its level's number, or nothing if that level is damaged. */
  place<Item>(hash: string, item: (level: number) => Item): Item[] {
    const level = this.placeOf(hash);
    if (level === null) this.lost.push(this.queries.levels.titleOf(hash));
    return level === null ? [] : [item(level)];
  }
}

export interface ItemChecker {
  /** The archive's size in bytes. The work that it may ask for grows with this. */
  readonly fileSize: number;
  /** Counts work beyond that of reading a level, in the units of `MAX_WORK`. Throws once there is too much. */
  readonly spend: (work: number) => void;
  /** Throws a Problem for a level that is not there. */
  readonly textAt: (place: number) => string;
  /** Leaves out, and counts, each item of a list that is malformed or for which `check` throws a Problem. */
  readonly each: <Item, Checked>(
    list: string,
    shape: z.ZodMiniType<Item>,
    check: (item: Item) => Checked,
  ) => Iterable<Checked>;
}

export interface Merger {
  readonly textAt: (place: number) => string;
  /** The local player that a name in the archive belongs to. */
  readonly playerOf: (name: string) => Player;
  /** Tells the player, by a problem's code, that something of `name` differs here and was not imported. */
  readonly keep: (code: string, name: string) => void;
  /** Goes through checked items, and returns for how many `add` said yes. */
  readonly each: <Item>(items: Iterable<Item>, add: (item: Item) => unknown) => number;
}

/**
 * How a game's own tables are exported and imported. An archive refers to a level by its index. All of it runs on a
 * worker, and should hold one item at a time.
 */
export interface GameRecords<Checked = unknown> {
  /** The game's lists, by name. */
  gather(queries: Queries, levels: LevelList): Readonly<Record<string, Iterable<unknown>>>;
  /** Sets up the worker's queries as the game's service does the main thread's. */
  prepare?(queries: Queries): void;
  check(checker: ItemChecker): Checked;
  /** Adds what is not here yet, and returns how many maps that was. */
  merge(queries: Queries, section: Checked, merger: Merger): number;
}

type RecordSource = { readonly game: GameId; readonly records?: () => Promise<GameRecords> };
let sources: readonly RecordSource[] = [];

/** A worker calls this first, with the list of backends. */
export function registerRecords(backends: readonly RecordSource[]): void {
  sources = backends;
}

export async function loadGameRecords(): Promise<Map<GameId, GameRecords>> {
  const loaded = new Map<GameId, GameRecords>();
  for (const { game, records } of sources) if (records) loaded.set(game, await records());
  return loaded;
}
