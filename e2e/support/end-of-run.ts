import { GAMES } from '../../games';
import type { Setup } from '../../games/core/game';
import { playLog } from '../../games/core/playthrough';
import { registerGames, rulesFor } from '../../games/core/registry';

registerGames(GAMES);

/** JSON prints each number exactly, so equal texts mean equal states, to the last bit. */
export function endOfRun(setup: Setup, inputs: number[]) {
  const playthrough = playLog(rulesFor(setup), setup, Uint8Array.from(inputs));
  return JSON.stringify({ outcome: playthrough.outcome(), state: playthrough.state });
}
