import { type FileHandle, stat } from 'node:fs/promises';
import * as z from 'zod/mini';
import { SIDES, STRENGTHS } from '../../games/core/match';
import * as schema from '../contract/schemas';
import { packedClaim } from './claim';
import { type Envelope, readSealed } from './envelope';
import { ARCHIVE_MIGRATIONS } from './migrations';
import { packedRun } from './replay';
import { readLines, unpackedLimit, versionOf, writeLines } from './sealed-lines';

/** The limit is for versions 1 and 2, which are one JSON document each. */
export const ARCHIVE: Envelope = { magic: 'TRIO-ARCADE', version: 4, limit: 256, migrations: ARCHIVE_MIGRATIONS };

/** The `place` of one of the archive's levels. */
export const levelIndex = schema.whole(0);
const setup = z.extend(schema.setup, { level: z.nullable(levelIndex) });
const { id, player, title, inputs } = packedRun.shape;

const wins = schema.whole(0, 65);
const beganAt = z.optional(packedRun.shape.playedAt);

/** Items are checked one by one, so that a bad one does not stop the others. */
export const archiveItems = {
  levels: z.object({ place: levelIndex, text: schema.level, title, superseded: z.boolean() }),
  claims: packedClaim,
  players: z.object({
    name: player,
    preferences: z.nullable(schema.preferences),
    formerNames: z.optional(z.array(schema.playerName)),
  }),
  settings: schema.appSettings,
  runs: z.extend(packedRun, { setup, beganAt, origin: z.enum(['own', 'imported']) }),
  suspended: z.object({ id, player, title, setup, inputs, beganAt, opponent: z.optional(schema.opponent) }),
  matches: z.object({
    id,
    beganAt: packedRun.shape.playedAt,
    terms: schema.matchTerms,
    ended: z.boolean(),
    botInputs: z.nullable(inputs),
    deleted: z.optional(z.object({ player: z.optional(player), winner: z.nullable(z.literal(SIDES)) })),
  }),
  rounds: z.object({
    id,
    beganAt: packedRun.shape.playedAt,
    setup: schema.setup,
    players: schema.seatsOf(z.nullable(player)),
    inputs,
  }),
  cups: z.union([
    z.object({
      key: schema.text(32),
      seats: schema.seatsOf(z.union([z.object({ name: player, wins }), z.object({ bot: z.enum(STRENGTHS), wins })])),
      goal: wins,
      played: schema.whole(0, 1e6),
    }),
    // Version 3's cup of races.
    z.object({ players: schema.seatsOf(z.object({ name: player })), matchIds: z.array(id).check(z.maxLength(64)) }),
  ]),
};

export type Archived<List extends keyof typeof archiveItems> = z.infer<(typeof archiveItems)[List]>;
export type ArchivedLevel = Archived<'levels'>;
/** A game's own lists are named `GAME.LIST`. */
export type ArchiveEntry = readonly [list: string, item: unknown];

const FIRST_IN_LINES = 3;
const LIST_NAME = /^([\w.]{1,64}) /;

/** Each line is the name of a list, a space, and one item in JSON. */
export function writeArchive(file: FileHandle, entries: Iterable<ArchiveEntry>): Promise<void> {
  function* lines(): Generator<string> {
    for (const [list, item] of entries) yield `${list} ${JSON.stringify(item)}`;
  }
  return writeLines(ARCHIVE, file, lines());
}

export interface ArchiveReader {
  /** The list is null for a line that names none. */
  onItem(this: void, list: string | null, json: string): void;
  onProgress(this: void, share: number): void;
}

/** Reads the items of an archive of any version, converted to the current one. */
export async function readArchive(path: string, { onItem, onProgress }: ArchiveReader): Promise<void> {
  if ((await versionOf(ARCHIVE, path)) < FIRST_IN_LINES) {
    const limit = Math.min(ARCHIVE.limit, Math.floor(unpackedLimit((await stat(path)).size) / 2 ** 20));
    for (const [list, items] of Object.entries(readSealed({ ...ARCHIVE, limit }, path) as Record<string, unknown[]>)) {
      for (const item of items) onItem(list, JSON.stringify(item));
    }
    return;
  }
  const onLine = (line: string): void => {
    const [start = '', list = null] = LIST_NAME.exec(line) ?? [];
    onItem(list, line.slice(start.length));
  };
  await readLines(ARCHIVE, path, { onLine, onProgress });
}
