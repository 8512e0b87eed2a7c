import type { Setup } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import { descentSetup } from '../../../../games/maze/descent/rules/revisions';
import type { Launch } from '../../../play/mode/launch';

export function rankOf({ settings }: Pick<Setup, 'settings'>): number {
  return Number(settings.rank ?? 1);
}

export function randomDescent(rank = 1): Launch {
  return { setup: descentSetup(generateKey(Math.random), false, rank) };
}

export function chosenDescent(key: string, rank = 1): Launch {
  return { setup: descentSetup(key, true, rank) };
}
