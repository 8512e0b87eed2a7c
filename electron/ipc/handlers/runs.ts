import type { Recording, Run } from '../../../games/core/run';
import { rulesFor } from '../../../games/registry';
import type { Context } from '../../app/context';
import { describeError } from '../../log';
import type { HandlersOf } from '../gate';
import type { SavedRun } from '../replies';

function logLine({ player, title, setup, outcome }: Run): string | undefined {
  if (setup.game === 'blockout') return `User ${player} scored ${outcome.score} in Blockout`;
  if (!outcome.finished) return undefined;
  if (setup.game === 'maze') return `User ${player} reached the exit!`;
  return `User ${player} finished ${title} in ${outcome.score} moves`;
}

export function runHandlers({ store, jobs, log }: Context): HandlersOf<'runs'> {
  const save = async (player: string, recording: Recording, title: string): Promise<SavedRun> => {
    const outcome = await jobs.run('check', recording);
    const run: Run = { ...recording, origin: 'own', player, title, playedAt: Date.now(), outcome };
    const line = store.runs.add(run) && logLine(run);
    if (line) log.info(line);
    return store.boards.placeOf(store.runs.require(run.id));
  };

  return {
    'runs.save': ({ player, recording, title }) => save(player, recording, title),
    'runs.best': ({ setup }) => {
      const best = store.boards.bestOn(store.boards.idOf(setup), store.players.current());
      return best ? store.runs.require(best.runId) : null;
    },
    'runs.find': ({ id }) => store.runs.find(id),
    'runs.suspend': ({ player, recording, title, opponent }) => {
      rulesFor(recording.setup);
      const owner = store.players.ensure(player);
      const isNew = store.suspended.put(owner, { recording, title, opponent });
      if (!isNew) return;
      // A game has one run to continue. The one that this displaces goes to the history with what it had earned.
      for (const older of store.suspended.of(owner, recording.setup.game).slice(1)) {
        save(player, older.recording, older.title).catch((error: unknown) => log.error(describeError(error)));
      }
    },
    'runs.suspended': ({ game }) => store.suspended.of(store.players.current(), game)[0] ?? null,
    'runs.discard': async ({ game }) => {
      const player = store.players.current();
      if (!player) return;
      for (const { recording, title } of store.suspended.of(player, game)) await save(player.name, recording, title);
    },
    'runs.abandon': ({ id }) => store.suspended.remove(id),
  };
}
