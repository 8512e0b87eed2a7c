import type { Direction } from '../../core/direction';
import { type Settings, TICKS_PER_SECOND } from '../../core/game';
import type { InputSource } from '../../core/input';
import { Problem } from '../../core/problem';
import type { Maze } from '../escape/rules/maze';
import { WALK_TICKS } from '../escape/rules/movement';
import type { MazeLevel, MazeState } from '../escape/rules/state';
import { type BotName, isBotName } from '../escape/bots/bots';
import { WALK_ENDINGS } from '../lab/route';
import type { Racer } from './race';
import { routeSource, walkBot, type Pace } from '../escape/bots/walk';

export const BOT_SPEEDS = ['slow', 'brisk', 'fast'] as const;
export type BotSpeed = (typeof BOT_SPEEDS)[number];

/** The bot that a player races. Of an outside one only its name and its walk are kept, so no stored run can start it. */
export type Opponent = { readonly speed: BotSpeed } & ({ readonly bot: BotName } | Racer);

/** A bot needs no time to find itself on the screen, so it waits while the player does. */
const START_TICK = TICKS_PER_SECOND;

/** The fastest walks as the player does. None of them runs. */
export const PACES: Readonly<Record<BotSpeed, Pace>> = {
  slow: { startTick: START_TICK, ticksPerStep: 40 },
  brisk: { startTick: START_TICK, ticksPerStep: 20 },
  fast: { startTick: START_TICK, ticksPerStep: WALK_TICKS },
};

/** More than an hour's walk at the fastest pace. */
const LONGEST_ROUTE = 50_000;

export function outsideOpponent({ name, route, ended = 'arrived' }: Racer, speed: BotSpeed): Settings {
  return { name, speed, ended, route: route.slice(0, LONGEST_ROUTE).join('') };
}

/** Checks an opponent that was stored with a suspended run. */
export function readOpponent({ bot, name, route, ...settings }: Settings): Opponent {
  const speed = BOT_SPEEDS.find((known) => known === settings.speed);
  if (speed && isBotName(bot)) return { bot, speed };
  if (!speed || typeof name !== 'string' || typeof route !== 'string' || /[^0-3]/.test(route))
    throw new Problem('invalid-setup');
  const ended = WALK_ENDINGS.find((known) => known === settings.ended);
  return { name, speed, ended, route: Array.from(route, (digit) => Number(digit) as Direction) };
}

export function opponentSource(opponent: Opponent, maze: Maze, key: string): InputSource<MazeLevel, MazeState> {
  const { route } = 'bot' in opponent ? walkBot(opponent.bot, maze, key) : opponent;
  return routeSource(route, PACES[opponent.speed]);
}
