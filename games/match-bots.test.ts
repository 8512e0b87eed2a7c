import { describe, expect, test } from 'vitest';
import { classicSetup } from './blockout/classic/rules/revisions';
import { expeditionSetup } from './blockout/expedition/rules/setup';
import { Autopilot } from './blockout/classic/bots/autopilot';
import { SKILLS } from './blockout/shared/bots/skill';
import { ExpeditionPilot } from './blockout/expedition/bots/pilot';
import { type Outcome, type Setup, TICKS_PER_SECOND } from './core/game';
import type { InputSource } from './core/input';
import { compareRanks, type Strength, STRENGTHS } from './core/match';
import { Playthrough } from './core/playthrough';
import { rulesFor } from './core/registry';
import { liftoff } from './liftoff/game';
import { matchBot as liftoffBot } from './liftoff/shared/match-bot';
import { mazeSetup } from './maze/escape/rules/revisions';
import { descentSetup } from './maze/descent/rules/revisions';
import { levelOf, micromouseSetup } from './maze/escape/rules/setups';
import { EscapeBot } from './maze/escape/bots/match-bot';
import { descentPilot } from './maze/descent/bots/pilot';
import { randomMapSetup } from './so_long/puzzle/rules/random/random-maps';
import { matchBot } from './so_long/puzzle/bots/match-bot';
import { botRoute } from './so_long/puzzle/bots/bot-route';

/** With MATCH_KEYS set, this prints the figures of docs/races.md. */
const asked = Number(process.env.MATCH_KEYS ?? 0);
const KEYS = Array.from({ length: asked || 3 }, (_, index) => `trial-${index}`);
const AN_HOUR = 3600 * TICKS_PER_SECOND;

type BotMaker = (setup: Setup, strength: Strength) => InputSource;
const walker: BotMaker = (setup, strength) => matchBot(botRoute({ setup, strength }), strength);
const runner: BotMaker = (setup, strength) => new EscapeBot(levelOf(setup), strength, setup.key);
const race = (key: string, fog: boolean): Setup =>
  mazeSetup({ width: 27, height: 27, algorithm: 'wilson', fog }, key, true);

const MODES: [string, (key: string) => Setup, BotMaker][] = [
  ['Garden', (key) => randomMapSetup({ kind: 'ordinary', difficulty: 'medium', key }, true), walker],
  ['Traps and enemies', (key) => randomMapSetup({ kind: 'bonus', difficulty: 'medium', key }, true), walker],
  ['Classic', (key) => classicSetup(key, true), ({ key }, strength) => new Autopilot(SKILLS[strength], key)],
  [
    'Expedition',
    (key) => expeditionSetup(key, true),
    ({ key }, strength) => new ExpeditionPilot(SKILLS[strength], key),
  ],
  ['Maze', (key) => race(key, false), runner],
  ['Maze in fog', (key) => race(key, true), runner],
  ['Micromouse', (key) => micromouseSetup(key, true), runner],
  ['Descent', (key) => descentSetup(key, true), ({ key }, strength) => descentPilot(strength, key)],
  ['Liftoff', (key) => liftoff.modes[0].daily(key), (_setup, strength) => liftoffBot(strength)],
];

function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}

function wins(outcomes: Outcome[], others: Outcome[]): number {
  return outcomes.filter(({ rank }, key) => compareRanks(rank, others[key]!.rank) < 0).length;
}

describe.each(MODES)('%s', (mode, setupOf, createBot) => {
  const play = (key: string, strength: Strength, ticks = AN_HOUR): Playthrough => {
    const setup = setupOf(key);
    const playthrough = new Playthrough(rulesFor(setup), setup, createBot(setup, strength));
    playthrough.skipTo(ticks);
    return playthrough;
  };

  test('each bot ends its run unassisted, and beats the weaker one on most keys', { timeout: 600_000 }, () => {
    const runs = STRENGTHS.map((strength) => KEYS.map((key) => play(key, strength).outcome()));
    const beaten = [wins(runs[1]!, runs[0]!), wins(runs[2]!, runs[1]!)];
    if (asked) {
      const scores = runs.map((outcomes) => median(outcomes.map(({ score }) => score)));
      const seconds = runs.map((outcomes) => Math.round(median(outcomes.map(({ ticks }) => ticks)) / TICKS_PER_SECOND));
      console.log(mode, JSON.stringify({ scores, seconds, beaten }));
    }
    expect(runs.flat().filter(({ finished, assisted }) => !finished || assisted)).toEqual([]);
    expect(Math.min(...beaten)).toBeGreaterThan(KEYS.length / 2);
  });

  test('a bot plays the same level in the same way', () => {
    const log = (): Uint8Array => play('again', 'average', 20 * TICKS_PER_SECOND).log.toBytes();
    expect(log()).toEqual(log());
  });
});
