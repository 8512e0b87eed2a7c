import * as z from 'zod/mini';
import type { Outcome } from '../../../games/core/game';
import type { Hint } from '../../../games/so_long/tools/advice';
import type { Finding, MapReport } from '../../../games/so_long/tools/ber/report';
import type { Medal } from '../../../games/so_long/tools/medal';
import type { SearchResult } from '../../../games/so_long/tools/solver/solve';
import { replies } from '../../ipc/contract';
import * as schema from '../../ipc/schemas';

export interface LibraryMap {
  readonly id: string;
  /** A file name at first. */
  readonly name: string;
  /** What its runs go by. */
  readonly title: string;
  readonly origin: 'bundled' | 'imported';
  readonly rows: readonly string[];
  /** The file that Reload reads, for showing only. */
  readonly source: string | null;
  readonly notes: readonly Finding[];
  /** The current player's best. */
  readonly best: Outcome | null;
  readonly medal: Medal | null;
  /** Also with a hint, which earns no best. */
  readonly won: boolean;
  /** The current player has a run on it to continue. */
  readonly isWaiting: boolean;
  /** Null until the map has been played. */
  readonly par: { readonly moves: number; readonly lowerBound: number } | null;
  /** It has been proven that no route wins. */
  readonly unwinnable: boolean;
  /** Everyone's runs on it. They are kept when the map is removed or reloaded. */
  readonly runCount: number;
}

export interface ImportVerdict {
  /** Stands for the file in later requests, since the renderer never names a path. */
  readonly ticket: string;
  readonly fileName: string;
  readonly report: MapReport;
  readonly status: 'added' | 'known' | 'replaced' | 'refused';
  readonly map: LibraryMap | null;
}

const { fields, level, nothing, recording, setup, text, ticket, whole } = schema;
const mapId = text(64);

/** A map being drawn, which may have any fault. */
export const draftSchema = fields({
  name: text(1000),
  rows: z.readonly(z.array(text(2000)).check(z.maxLength(1000))),
  /** The entry that Save updates. */
  mapId: z.optional(mapId),
});
export type Draft = z.infer<typeof draftSchema>;

export const soLongChannels = {
  'maps.list': replies<LibraryMap[]>()(nothing),
  /** Opens the file dialog. No verdicts means that it was cancelled. */
  'maps.import': replies<ImportVerdict[]>()(nothing),
  'maps.importEnemiesAsFloor': replies<ImportVerdict>()(fields({ ticket })),
  'maps.reload': replies<ImportVerdict>()(fields({ id: mapId })),
  'maps.rename': replies<void>()(fields({ id: mapId, name: text(1000) })),
  'maps.remove': replies<void>()(fields({ id: mapId })),

  'editor.draft': replies<Draft | null>()(nothing),
  'editor.keepDraft': replies<void>()(fields({ draft: z.nullable(draftSchema) })),
  /** Updates the entry `id`, or else adds one. */
  'editor.save': replies<LibraryMap>()(fields({ id: z.optional(mapId), name: text(1000), level })),
  /** Replies with the file's name, or null if the dialog was cancelled. */
  'editor.export': replies<string | null>()(fields({ name: text(1000), level })),

  'par.known': replies<SearchResult | null>()(fields({ setup })),
  'par.solve': replies<SearchResult>()(fields({ ticket, setup, budgetMs: whole(1, 600_000), keep: z.boolean() })),
  /** The first move after which a winning run could no longer make par. */
  'par.review': replies<number | null>()(fields({ ticket, recording, par: whole(1) })),
  /** The best route onward from the end of the one that was walked. */
  'par.hint': replies<Hint>()(fields({ ticket, setup, after: text(1 << 20) })),

  /** For standard output. */
  'so_long.moved': replies<void>()(fields({ moves: whole(0), won: z.boolean() })),
};

type Channels = typeof soLongChannels;
declare module '../../ipc/contract' {
  interface GameChannels extends Channels {}
}
