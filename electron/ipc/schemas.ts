import * as z from 'zod/mini';
import { GAMES } from '../../games/core/game';
import { LANGUAGES } from '../../texts/languages';

const MAX_LEVEL_LENGTH = 1001 * 1000;
const MAX_INPUT_BYTES = 16 << 20;

export const bytes = (most: number): z.ZodMiniType<Uint8Array> =>
  z.custom<Uint8Array>((value) => value instanceof Uint8Array && value.length <= most);
export const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodMiniNumber<number> =>
  z.int().check(z.gte(least), z.lte(most));

export const game = z.enum(GAMES);
export const runId = z.uuid();
/** Loose on purpose: the store refuses a bad name with its reason. */
export const playerName = text(1000);
export const title = text(255);

export const level = text(MAX_LEVEL_LENGTH);
export const ticket = z.uuid();

/** A map being drawn, which may have any fault. */
export const draft = z.strictObject({
  name: text(1000),
  rows: z.readonly(z.array(text(2000)).check(z.maxLength(1000))),
});

const settings = z
  .record(text(32), z.union([text(64), z.number(), z.boolean()]))
  .check(z.refine((entries) => Object.keys(entries).length <= 16));

export const opponent = z.union([
  z.strictObject({ kind: z.literal('bot'), settings }),
  z.strictObject({ kind: z.literal('ghost'), runId }),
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

const volume = z.number().check(z.gte(0), z.lte(1));

/** Shared by everyone who uses this data folder. */
export const appSettings = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  effectsVolume: volume,
  musicVolume: volume,
  muted: z.boolean(),
  ghosts: z.boolean(),
  motion: z.enum(['system', 'full', 'reduced']),
});

/** Each player's own. */
export const preferences = z.object({
  mouseMode: z.enum(['classic', 'follow']),
  /** The keys of each action, where they differ from the defaults. */
  bindings: z.record(text(32), z.array(text(32)).check(z.maxLength(2))),
});

export type Opponent = z.infer<typeof opponent>;
export type Draft = z.infer<typeof draft>;
export type AppSettings = z.infer<typeof appSettings>;
export type Preferences = z.infer<typeof preferences>;
