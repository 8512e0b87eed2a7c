import { type Settings, TICKS_PER_SECOND } from '../../core/game';
import { Problem } from '../../core/problem';
import { WALK_TICKS } from '../rules/v1/movement';
import { type BotName, isBotName } from './bots';
import type { Pace } from './walk';

export const BOT_SPEEDS = ['slow', 'brisk', 'fast'] as const;
export type BotSpeed = (typeof BOT_SPEEDS)[number];

/** The bot that a player races. */
export type Opponent = { readonly bot: BotName; readonly speed: BotSpeed };

/** A bot needs no time to find itself on the screen, so it waits while the player does. */
const START_TICK = TICKS_PER_SECOND;

/** The fastest walks as the player does. None of them runs. */
export const PACES: Readonly<Record<BotSpeed, Pace>> = {
  slow: { startTick: START_TICK, ticksPerStep: 40 },
  brisk: { startTick: START_TICK, ticksPerStep: 20 },
  fast: { startTick: START_TICK, ticksPerStep: WALK_TICKS },
};

/** Checks an opponent that was stored with a suspended run. */
export function readOpponent(settings: Settings): Opponent {
  const speed = BOT_SPEEDS.find((known) => known === settings.speed);
  if (!speed || !isBotName(settings.bot)) throw new Problem('invalid-setup');
  return { bot: settings.bot, speed };
}
