import { Playthrough } from '../../games/core/playthrough';
import { generateFloor } from '../../games/maze/descent/rules/floors';
import { routeBetween } from '../../games/maze/descent/rules/grid';
import { descentRules } from '../../games/maze/descent/rules/rules';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import type { DescentState } from '../../games/maze/descent/rules/state';
import { descentPilot } from '../../games/maze/descent/bots/pilot';
import type { Arcade } from './arcade';

/** The direct way through a floor, as letters for `arcade.walk`. */
export function wayDownOf(key: string, depth: number) {
  const floor = generateFloor(descentRules.load(descentSetup(key, true)), depth);
  const route = routeBetween(floor, floor.start, floor.stairs);
  const letters = { [-floor.width]: 'U', [floor.width]: 'D', [-1]: 'L', 1: 'R' };
  return route.slice(1).reduce((way, tile, index) => way + letters[tile - route[index]], '');
}

/** Leaves a pilot's run waiting for a player. The pilot stands still once it has reached the floor `lastDepth`. */
export async function suspendDescent(
  arcade: Arcade,
  player: string,
  isThere: (state: DescentState) => boolean,
  { key = 'moth', lastDepth = Infinity } = {},
) {
  const setup = descentSetup(key, true);
  const pilot = descentPilot('average', key);
  const next = (level, state, tick) => (state.floor.depth < lastDepth ? pilot.next(level, state, tick) : 0);
  const playthrough = new Playthrough(descentRules, setup, { next });
  while (!playthrough.over && !isThere(playthrough.state)) playthrough.skipTo(playthrough.tick + 1);
  if (playthrough.over) throw new Error('The pilot never gets that far');
  await arcade.page.evaluate(
    ([entry, bytes]) =>
      window.arcade.ask('runs.suspend', {
        ...entry,
        recording: { ...entry.recording, inputs: Uint8Array.from(bytes) },
      }),
    [{ player, title: '', recording: { id: crypto.randomUUID(), setup } }, [...playthrough.log.toBytes()]],
  );
  return playthrough;
}

/** A run on its second floor, whose light is all but gone. */
export const suspendDyingDescent = (arcade: Arcade, player: string) =>
  suspendDescent(arcade, player, ({ phase, phaseTicks }) => phase === 'fading' && phaseTicks > 150, { lastDepth: 2 });
