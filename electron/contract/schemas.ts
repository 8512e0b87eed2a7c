import * as z from 'zod/mini';
import type { Settings } from '../../games/core/game';
import { SIDES, STRENGTHS } from '../../games/core/match';
import { gameIds } from '../../games/core/registry';
import { LANGUAGES } from '../../games/text/languages';
import { SEATS } from '../../games/core/arena/round';

const MAX_LEVEL_LENGTH = 1001 * 1000;
const MAX_INPUT_BYTES = 16 << 20;

export const bytes = (most: number): z.ZodMiniType<Uint8Array> =>
  z.custom<Uint8Array>((value) => value instanceof Uint8Array && value.length <= most);
export const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumber<number> =>
  z.int().check(z.gte(least), z.lte(most));

export const nothing = z.undefined();
export const fields = z.strictObject;

export const game = z.string().check(z.refine((id) => gameIds().includes(id)));
export const runId = z.uuid();
/** Deliberately loose, so that the query can refuse a bad name and give the reason. */
export const playerName = text(1000);
export const title = text(255);

export const level = text(MAX_LEVEL_LENGTH);
export const ticket = z.uuid();

const settingOf = (longest: number): z.ZodMiniType<Settings[string]> =>
  z.union([text(longest), z.number(), z.boolean()]);
const settingsOf = (longest: number): z.ZodMiniType<Settings> =>
  z.record(text(32), settingOf(longest)).check(z.refine((entries) => Object.keys(entries).length <= 16));
const [setting, settings] = [settingOf(64), settingsOf(64)];

export const rank = z.readonly(z.tuple([z.int(), z.int()]));

export const opponent = z.union([
  // A bot's settings may hold the whole route that it is to walk.
  z.strictObject({ kind: z.literal('bot'), settings: settingsOf(1 << 16) }),
  z.strictObject({ kind: z.literal('ghost'), runId }),
  // A score to beat, from a challenge whose run did not fit.
  z.strictObject({ kind: z.literal('claim'), runId, name: playerName, score: whole(0), rank }),
]);

export const setup = z.strictObject({
  game,
  rulesVersion: whole(1),
  settings,
  level: z.nullable(level),
  key: text(64),
  keyChosen: z.boolean(),
});

export const recording = z.strictObject({
  id: runId,
  setup,
  inputs: bytes(MAX_INPUT_BYTES),
});

const bot = fields({ bot: z.enum(STRENGTHS) });
const seat = z.union([z.object({ runId, mouse: z.optional(z.boolean()) }), bot]);

export const contender = z.union([fields({ name: playerName }), bot]);
export const seatsOf = <Seat>(shape: z.ZodMiniType<Seat>): z.ZodMiniType<readonly Seat[]> =>
  z.array(shape).check(z.minLength(SEATS.least), z.maxLength(SEATS.most));

/** How a match is played, left side first. */
export const matchTerms = fields({
  seats: z.readonly(z.tuple([seat, seat])),
  limitTicks: z.optional(whole(1)),
  conceded: z.optional(z.literal(SIDES)),
});

const volume = z.number().check(z.gte(0), z.lte(1));

/** Shared by everyone who uses this data folder. */
export const appSettings = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  effectsVolume: volume,
  musicVolume: volume,
  muted: z.boolean(),
  ghosts: z.boolean(),
  motion: z.enum(['system', 'full', 'reduced']),
  textSize: z.number().check(z.gte(1), z.lte(2)),
  /** The keyboard's sets in Versus: the key of each action where it was changed, and who last played with each set. */
  keySets: z.optional(z.array(z.record(text(32), text(32))).check(z.maxLength(SEATS.most))),
  keySetHolders: z.optional(z.array(z.nullable(playerName)).check(z.maxLength(SEATS.most))),
});

/** Each player's own: the keys of each action, where they differ from the defaults, and whatever a game adds. */
export const preferences: z.ZodMiniType<Preferences> = z
  .catchall(z.object({ bindings: z.record(text(32), z.array(text(32)).check(z.maxLength(2))) }), setting)
  .check(z.refine((entries) => Object.keys(entries).length <= 32));

export type MatchTerms = z.infer<typeof matchTerms>;
export type Opponent = z.infer<typeof opponent>;
export type AppSettings = z.infer<typeof appSettings>;
export interface Preferences {
  readonly bindings: Record<string, string[]>;
  readonly [name: string]: unknown;
}
