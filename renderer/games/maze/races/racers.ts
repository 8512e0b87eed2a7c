import type { Setup } from '../../../../games/core/game';
import { Problem } from '../../../../games/core/problem';
import { type BotName, BOTS, isBotName } from '../../../../games/maze/escape/bots/bots';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import type { Racer } from '../../../../games/maze/races/race';
import { walkBot } from '../../../../games/maze/escape/bots/walk';
import { ask, runJob } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import { botTitle } from '../shared/launch';

/** A bot that can enter a race. A built-in bot's id is its name; one from the lab has a generated id. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
}

export function useEntrants(): Entrant[] {
  const outside = useData('lab.bots').data ?? [];
  return [...BOTS.map((id) => ({ id, name: botTitle(id) })), ...outside];
}

export function builtInRacer(id: BotName, setup: Setup): Racer {
  return { id, name: botTitle(id), route: walkBot(id, levelOf(setup), setup.key).route };
}

/** An outside bot's program runs once beforehand, and the race replays its route. */
export async function prepareRacer({ id, name }: Entrant, setup: Setup, signal: AbortSignal): Promise<Racer> {
  if (isBotName(id)) return builtInRacer(id, setup);
  const { route, ended, error = '' } = await runJob((ticket) => ask('lab.walk', { ticket, id, setup }), signal);
  if (ended === 'failed') throw new Problem('bot-failed', { name, reason: error });
  return { name, route, ended };
}
