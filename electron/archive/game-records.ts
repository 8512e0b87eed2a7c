import * as z from 'zod/mini';
import type { GameId } from '../../games/core/game';
import { Database } from '../database/database';
import type { CarriedOver } from '../database/stand-in';
import type { Archive } from '../formats/archive';
import type { Player } from '../queries/players';
import { Queries } from '../queries/queries';
import { sha256 } from '../sha256';

/** Numbers the levels as they come up, so that each is stored once. */
export class LevelList {
  readonly levels: Archive['levels'] = [];
  /** The items that were left out because their level is damaged. */
  lost = 0;
  private readonly places = new Map<string, number>();

  constructor(private readonly queries: Queries) {}

  /** Null for a level whose text is neither stored whole nor given. */
  placeOf(hash: string, unstored?: { text: string; title: string }): number | null {
    if (!this.places.has(hash)) {
      const stored = this.queries.levels.find(hash);
      const level = stored && sha256(stored.text) === hash ? stored : unstored && { ...unstored, superseded: false };
      if (level) this.places.set(hash, this.levels.push(level) - 1);
    }
    return this.places.get(hash) ?? null;
  }

  /** The item on its level, or nothing where that is damaged. */
  place<Item>(hash: string, item: (level: number) => Item): Item[] {
    const level = this.placeOf(hash);
    if (level === null) this.lost++;
    return level === null ? [] : [item(level)];
  }
}

export interface ItemChecker {
  /** Throws a Problem for a level that is not there. */
  readonly textAt: (place: number) => string;
  /** Leaves out, and counts, each item that is malformed or for which `check` throws a Problem. */
  readonly each: <Item, Checked>(
    items: readonly unknown[],
    shape: z.ZodMiniType<Item>,
    check: (item: Item) => Checked,
  ) => Checked[];
}

export interface MergeNames {
  readonly textAt: (place: number) => string;
  /** Who a name in the archive is here. */
  readonly playerOf: (name: string) => Player;
}

/** How the tables that a game keeps for itself travel. An archive names a level by its place. */
export interface GameRecords<Checked = unknown> extends CarriedOver {
  gather(queries: Queries, levels: LevelList): unknown;
  /** Runs on a worker. */
  check(section: unknown, checker: ItemChecker): Checked;
  /** Adds what is not here yet, and returns how many maps that was. */
  merge(database: Database, section: Checked, names: MergeNames): Promise<number>;
}

type RecordKeeper = { readonly game: GameId; readonly records?: () => Promise<GameRecords> };
let keepers: readonly RecordKeeper[] = [];

/** The main process and its workers call this first, with the list of backends. */
export function registerRecords(backends: readonly RecordKeeper[]): void {
  keepers = backends;
}

export async function loadGameRecords(): Promise<Map<GameId, GameRecords>> {
  const loaded = new Map<GameId, GameRecords>();
  for (const { game, records } of keepers) if (records) loaded.set(game, await records());
  return loaded;
}
