import { generateKey } from '../../../../games/core/key';
import { descentSetup } from '../../../../games/maze/descent/rules/revisions';
import type { Launch } from '../../../play/mode/launch';

export function randomDescent(): Launch {
  return { setup: descentSetup(generateKey(Math.random), false) };
}

export function chosenDescent(key: string): Launch {
  return { setup: descentSetup(key, true) };
}
