import type { GameId } from '../../games/core/game';
import { Database } from '../database/database';
import type { CarriedOver } from '../database/stand-in';
import type { Archive } from '../formats/archive';
import { Queries } from '../queries/queries';

/** Numbers the levels as they come up, so that each is stored once. */
export class LevelList {
  readonly levels: Archive['levels'] = [];
  private readonly places = new Map<string, number>();

  constructor(private readonly queries: Queries) {}

  /** Null for a level whose text is neither stored nor given. */
  placeOf(hash: string, unstored?: { text: string; title: string }): number | null {
    if (!this.places.has(hash)) {
      const level = this.queries.levels.find(hash) ?? (unstored && { ...unstored, superseded: false });
      if (level) this.places.set(hash, this.levels.push(level) - 1);
    }
    return this.places.get(hash) ?? null;
  }
}

/** How the tables that a game keeps for itself travel. An archive names a level by its place, which `textAt` reads. */
export interface GameRecords<Checked = unknown> extends CarriedOver {
  gather(queries: Queries, levels: LevelList): unknown;
  /** Runs on a worker. Throws a Problem for a section that is malformed or false. */
  check(section: unknown, textAt: (place: number) => string): Checked;
  /** Adds what is not here yet, and returns how many maps that was. */
  merge(database: Database, section: Checked, textAt: (place: number) => string): Promise<number>;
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
