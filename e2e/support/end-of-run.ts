import { registerGamesAndTexts } from '../../games';
import type { Setup } from '../../games/core/game';
import { playLog } from '../../games/core/playthrough';
import { rulesFor } from '../../games/core/registry';

registerGamesAndTexts();

/** JSON prints each number exactly, so equal texts mean equal states, to the last bit. */
export function endOfRun(setup: Setup, inputs: number[]) {
  const playthrough = playLog(rulesFor(setup), setup, Uint8Array.from(inputs));
  return JSON.stringify({ outcome: playthrough.outcome(), state: playthrough.state });
}
