import { neighbour } from '../../games/core/direction';
import { Playthrough } from '../../games/core/playthrough';
import { distancesToGoal, generateFloor, opensStairs } from '../../games/maze/descent/rules/floors';
import { wayDown } from '../../games/maze/descent/rules/grid';
import { descentRules } from '../../games/maze/descent/rules/rules';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import type { DescentState } from '../../games/maze/descent/rules/state';
import { descentPilot } from '../../games/maze/descent/bots/pilot';
import type { Arcade } from './arcade';

/** The direct way through a floor, as letters for `arcade.walk`. */
export function wayDownOf(key: string, depth: number) {
  const floor = generateFloor(descentRules.load(descentSetup(key, true)), depth);
  let way = '';
  for (let tile = floor.start; ;) {
    const seal = floor.finds.findIndex((find) => find.tile === tile && opensStairs(find));
    if (seal >= 0) floor.finds.splice(seal, 1);
    const direction = wayDown(floor, distancesToGoal(floor), tile);
    if (direction === undefined) return way;
    way += 'URDL'[direction];
    tile = neighbour(tile, direction, floor.width);
  }
}

/** Leaves a pilot's run waiting for a player. The pilot stands still once it has reached the floor `lastDepth`. */
export async function suspendDescent(
  arcade: Arcade,
  player: string,
  isThere: (state: DescentState) => boolean,
  { key = 'moth', lastDepth = Infinity, strength = 'average' } = {},
) {
  const setup = descentSetup(key, true);
  const pilot = descentPilot(strength, key);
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
