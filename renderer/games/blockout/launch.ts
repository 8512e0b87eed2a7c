import { blockoutSetup } from '../../../games/blockout/rules/v1/rules';
import { generateKey } from '../../../games/core/key';
import type { Launch } from '../game-module';

export function randomLaunch(): Launch {
  return { setup: blockoutSetup(generateKey(Math.random), false) };
}

export function chosenLaunch(key: string): Launch {
  return { setup: blockoutSetup(key, true) };
}
