import * as z from 'zod/mini';
import type { Outcome } from '../../../../games/core/game';
import { STRENGTHS } from '../../../../games/core/match';
import type { Hint } from '../../../../games/so_long/puzzle/solver/advice';
import { isExtraCharacter, type Legend, type Meaning, MEANINGS } from '../../../../games/so_long/ber/legend';
import type { Finding, MapReport } from '../../../../games/so_long/ber/report';
import type { Medal } from '../../../../games/so_long/shared/medal';
import type { SearchResult } from '../../../../games/so_long/puzzle/solver/ordinary/solve';
import { replies } from '../../../contract/channel';
import * as schema from '../../../contract/schemas';

/** Why an entry holds its last good map: its file has gone or gone bad, or its letters make no map under the legend. */
export type MapError = 'gone' | 'bad' | 'legend';

export interface LibraryFolder {
  readonly id: string;
  /** With as much of its path as tells it from the other folders. */
  readonly name: string;
  /** It has been moved, renamed or deleted. */
  readonly isMissing: boolean;
  /** For showing only. Null for one that came in an archive. */
  readonly path: string | null;
  /** How many of its files do not play here. */
  readonly refused: number;
}

export interface LibraryMap {
  readonly id: string;
  /** A file name at first, or its path within its folder. */
  readonly name: string;
  /** Identifies its level, and so its runs. */
  readonly title: string;
  readonly origin: 'bundled' | 'imported';
  readonly rows: readonly string[];
  /** The file that Reload reads, for showing only. */
  readonly source: string | null;
  readonly folderId: string | null;
  /** It has letters whose meaning can be chosen. */
  readonly hasLetters: boolean;
  readonly error: MapError | null;
  readonly notes: readonly Finding[];
  /** The current player's best. */
  readonly best: Outcome | null;
  readonly medal: Medal | null;
  /** True also for a win with a hint, which earns no best. */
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

/** A map as a list knows it, without its level. */
export type MapEntry = Pick<LibraryMap, 'id' | 'name'>;

/** A folder's maps, or with no folder the loose ones. */
export interface Shelf {
  readonly folder: LibraryFolder | null;
  /** How many of its maps the search finds. */
  readonly found: number;
  /** The following count all its maps, whatever the search. */
  readonly total: number;
  readonly won: number;
}

/** Passes the 42 rules, plays here but fails them, or does not play. */
export type Grade = 'passes' | 'fails' | 'unplayable';

export interface Verdict {
  /** Identifies the file in requests, since the renderer never names a path. */
  readonly id: string;
  readonly name: string;
  readonly folderId: string | null;
  readonly grade: Grade;
  readonly status: 'added' | 'known' | 'replaced' | 'refused';
  /** As it is read here. */
  readonly report: MapReport;
  /** As `check --strict` reads it. */
  readonly strict: Pick<MapReport, 'errors' | 'notes'>;
  /** Of a refused file, the last good map. */
  readonly map: LibraryMap | null;
}

export interface VerdictPage {
  readonly rows: readonly Verdict[];
  /** The nearest to the one asked for, counted from 0. */
  readonly page: number;
  readonly pages: number;
  /** The files in scope, whatever the filters. */
  readonly total: number;
  /** How many files each choice of one filter would show, with the other as it is. */
  readonly kinds: Readonly<Record<VerdictQuery['kind'], number>>;
  readonly faults: readonly { readonly code: Finding['code']; readonly count: number }[];
}

export interface FolderRefusal {
  readonly folder: string;
  readonly cause: 'empty' | 'unreadable' | 'tooManyMaps' | 'tooManyFiles';
  readonly limit?: number;
}

export interface ImportResult {
  /** How many were judged. None, with no refusals, means that the dialog was cancelled. */
  readonly files: number;
  /** Set where one file was asked for, and it plays. */
  readonly lone: LibraryMap | null;
  /** The folder's id, where one was asked for, and it has pictures and a map that plays. */
  readonly project?: string;
  readonly refusals: readonly FolderRefusal[];
}

/** A folder or a loose map, as far as its look and its legend go. */
export interface Project {
  readonly name: string;
  readonly hasVerdicts: boolean;
  /** The one that shows it best comes first. */
  readonly maps: readonly (MapEntry & { readonly letters: readonly string[] })[];
  /** The one that most maps have comes first. */
  readonly letters: readonly { readonly letter: string; readonly meaning: Meaning; readonly isDoubtful: boolean }[];
}

const { fields, level, nothing, recording, setup, text, ticket, whole } = schema;
const mapId = text(64);

export const legendSchema = z.record(z.string().check(z.refine(isExtraCharacter)), z.enum(MEANINGS));

const verdictQuery = fields({
  /** `latest` for the last import, `all`, or a folder's id. */
  scope: text(64),
  kind: z.enum(['all', 'passes', 'fails', 'unwinnable', 'unplayable']),
  /** The code of a fault or note, or empty for any. */
  fault: text(64),
  page: whole(0, 1e6),
});
export type VerdictQuery = z.infer<typeof verdictQuery>;

const search = text(200);
const shelfQuery = fields({ folderId: z.nullable(mapId), search, start: whole(0, 1e6), count: whole(1, 100) });
export type ShelfQuery = z.infer<typeof shelfQuery>;

/** A map being drawn, which may have any fault. */
export const draftSchema = fields({
  name: text(1000),
  rows: z.readonly(z.array(text(2000)).check(z.maxLength(1000))),
  /** The entry that Save updates. */
  mapId: z.optional(mapId),
});
export type Draft = z.infer<typeof draftSchema>;

export const soLongChannels = {
  'maps.campaign': replies<LibraryMap[]>()(nothing),
  /** The current player's, one for each map that has earned one. */
  'maps.medals': replies<Medal[]>()(nothing),
  'maps.shelves': replies<Shelf[]>()(fields({ search })),
  'maps.page': replies<MapEntry[]>()(shelfQuery),
  /** Null for a map that has been removed, or whose level is damaged. */
  'maps.one': replies<LibraryMap | null>()(fields({ id: mapId })),
  'maps.folders': replies<LibraryFolder[]>()(nothing),
  /** These two open the system's dialog. */
  'maps.import': replies<ImportResult>()(nothing),
  'maps.importFolder': replies<ImportResult>()(nothing),
  'maps.reload': replies<ImportResult>()(fields({ id: mapId })),
  'maps.reloadFolder': replies<ImportResult>()(fields({ id: mapId })),
  'maps.removeFolder': replies<void>()(fields({ id: mapId })),
  'maps.verdicts': replies<VerdictPage>()(verdictQuery),
  /** Takes a refused file's verdict off the table. */
  'maps.forget': replies<void>()(fields({ id: mapId })),
  /** In these two, `id` is a folder's or a loose map's. */
  'maps.project': replies<Project>()(fields({ id: mapId })),
  'maps.setLegend': replies<void>()(fields({ id: mapId, legend: legendSchema })),
  /** The least change to its legend under which a map is won, if one is found. */
  'maps.nearestLegend': replies<Legend | null>()(fields({ id: mapId, ticket })),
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
  /** What a match's bot walks. Empty where it finds no way to win. */
  'par.botRoute': replies<string>()(fields({ setup, strength: z.enum(STRENGTHS) })),

  /** For standard output. */
  'so_long.moved': replies<void>()(fields({ moves: whole(0), won: z.boolean() })),
};

type Channels = typeof soLongChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
