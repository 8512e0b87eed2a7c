import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect } from 'vitest';
import type { RevisionId, Setup } from './core/game';
import type { InputSource } from './core/input';
import { LogSource } from './core/input-log';
import { Playthrough } from './core/playthrough';
import { nextInt, pick, seedRandom } from './core/random';
import { rulesFor } from './core/registry';

// Golden runs keep a released revision from changing: bots' inputs, recorded once, with hashes of the states they gave.

export interface BotRun {
  readonly setup: Setup;
  readonly bot: InputSource;
  /** Where the recording stops, if the run has not ended. */
  readonly ticks?: number;
}

/** A prime, so that the samples do not keep step with the rules' own periods. */
const SAMPLE_TICKS = 241;
const SAMPLES_PER_HASH = 25;
const LONGEST_RECORDING = 30 * 60 * 120;
/** How undo remembers the enemies is not a rule. */
const UNPINNED = ['enemiesBefore', 'pastEnemies', 'work'];

/** Only the `fields` that existed at the recording count, so a later revision may add some to the state. */
function serialise(value: unknown, fields: Set<string>, learning: boolean): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).join();
  if (Array.isArray(value)) return `[${value.map((item) => serialise(item, fields, learning)).join()}]`;
  if (learning) for (const name of Object.keys(value)) if (!UNPINNED.includes(name)) fields.add(name);
  const names = Object.keys(value).filter((name) => fields.has(name) && value[name] !== undefined);
  return `{${names
    .sort()
    .map((name) => `${name}:${serialise(value[name], fields, learning)}`)
    .join()}}`;
}

function play({ setup, bot, ticks = LONGEST_RECORDING }: BotRun, describe, watch) {
  const run = new Playthrough(rulesFor(setup), setup, bot);
  const hash = createHash('sha256').update(describe(run.level));
  const hashes: string[] = [];
  while (run.tick < ticks && !run.over) {
    run.step();
    if (run.events.length > 0) hash.update(`${run.tick}${describe(run.events)}`);
    for (const event of run.events.splice(0)) watch?.(event, run);
    if (run.tick % SAMPLE_TICKS === 0) hash.update(describe(run.state));
    if (run.tick % (SAMPLE_TICKS * SAMPLES_PER_HASH) === 0) hashes.push(hash.copy().digest('hex').slice(0, 12));
  }
  hashes.push(hash.update(describe(run.state)).digest('hex').slice(0, 12));
  return { run, hashes };
}

function record(file: URL, botRuns: readonly BotRun[]) {
  const fields = new Set<string>();
  const runs = botRuns.map((botRun) => {
    const { run, hashes } = play(botRun, (value) => serialise(value, fields, true), null);
    const inputs = deflateRawSync(run.log.toBytes(), { level: 9 }).toString('base64');
    return JSON.stringify({ setup: run.setup, outcome: run.outcome(), hashes, inputs });
  });
  writeFileSync(file, `{"fields":${JSON.stringify([...fields].sort())},"runs":[\n${runs.join(',\n')}\n]}\n`);
}

/**
 * Plays a revision's golden runs again and compares every hash. `watch` sees each event, so that a test can tell what
 * the runs reach. `RECORD_GOLDEN=1` records `botRuns` for a revision that has no file yet; a file is never replaced.
 */
export function checkGoldenRuns({ game, rulesVersion }: RevisionId, botRuns: () => readonly BotRun[], watch?) {
  const file = new URL(`../e2e/fixtures/golden/${game}-${rulesVersion}.json`, import.meta.url);
  if (process.env.RECORD_GOLDEN && !existsSync(file)) record(file, botRuns());
  const golden = JSON.parse(readFileSync(file, 'utf8'));
  const fields = new Set<string>(golden.fields);
  return golden.runs.map(({ setup, inputs, outcome, hashes }, index) => {
    const bot = new LogSource(inflateRawSync(Buffer.from(inputs, 'base64')));
    const played = play({ setup, bot, ticks: bot.ticks }, (value) => serialise(value, fields, false), watch);
    expect(played.hashes, `golden run ${index}`).toEqual(hashes);
    expect(played.run.outcome(), `golden run ${index}`).toEqual(outcome);
    return played.run;
  });
}

/** Holds one of `inputs` at random, for up to `longest` ticks at a time. It reaches rules that a good player avoids. */
export function randomPlayer(key: string, inputs: readonly number[], longest = 40): InputSource {
  const random = seedRandom(key, 'random player');
  let [input, until] = [0, 0];
  return {
    next(_level, _state, tick) {
      if (tick >= until) [input, until] = [pick(random, inputs), tick + 1 + nextInt(random, longest)];
      return input;
    },
  };
}
