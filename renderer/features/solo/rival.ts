import { LogSource } from '../../../games/core/input-log';
import { Playthrough } from '../../../games/core/playthrough';
import { rulesFor } from '../../../games/core/registry';
import type { Run } from '../../../games/core/run';
import { t } from '../../../games/text/translate';
import { useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import type { ModeModule } from '../../play/mode/mode-module';
import type { Rival } from '../../play/hud/race';
import type { Launch } from '../../play/mode/launch';

function ghostOf({ setup, inputs, outcome }: Run, name: string, player: Playthrough): Rival {
  const sameLevel = setup.level !== null && setup.level === player.setup.level;
  const level = sameLevel ? player.level : undefined;
  const playthrough = new Playthrough(rulesFor(setup), setup, new LogSource(inputs), level);
  playthrough.lastTick = outcome.ticks;
  return { name, playthrough, outcome };
}

/** The launch's opponent, or else the ghost of the player's best. */
export async function createRival(
  module: ModeModule,
  { setup, opponent, testPlay }: Launch,
  player: Playthrough,
  best: Run | null,
): Promise<Rival | null> {
  // A claim has no run to show, and another ghost would be mistaken for it.
  if (opponent?.kind === 'claim') return null;
  if (opponent?.kind === 'bot' && module.createRival) {
    const { source, ...bot } = module.createRival(player.level, opponent.settings, setup);
    return { ...bot, playthrough: new Playthrough(player.rules, setup, source, player.level), outcome: null };
  }
  // The ghost's player may have been deleted while this run was suspended.
  const run = opponent?.kind === 'ghost' ? await ask('runs.find', { id: opponent.runId }) : null;
  if (run) return ghostOf(run, run.player, player);
  // A best on another random key would walk through this level's walls.
  const fits = best && (!module.view.drawsGhosts || setup.level !== null || best.setup.key === setup.key);
  return fits && !testPlay && useArcade.getState().settings.ghosts ? ghostOf(best, t('play.ghost'), player) : null;
}
