import { nameProblem } from '../../../games/core/player-name';
import type { Recording, Run } from '../../../games/core/run';
import { rulesFor } from '../../../games/registry';
import { localDay } from '../../../texts/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, saveAs } from '../../app/files';
import { openFiles } from '../../app/openings';
import { encodeReplay } from '../../formats/replay';
import type { JobOptions } from '../../jobs/runner';
import { describeError } from '../../log';
import type { RequestOf } from '../contract';
import type { HandlersOf } from '../gate';
import type { SavedRun } from '../replies';

function logLine({ player, title, setup, outcome }: Run): string | undefined {
  if (setup.game === 'blockout') return `User ${player} scored ${outcome.score} in Blockout`;
  if (!outcome.finished) return undefined;
  if (setup.game === 'maze') return `User ${player} reached the exit!`;
  return `User ${player} finished ${title} in ${outcome.score} moves`;
}

function replayName({ player, setup, playedAt }: Run): string {
  return `${player}-${setup.game}-${localDay(playedAt)}`;
}

export function runHandlers(context: Context): HandlersOf<'runs'> {
  const { window, store, storage, jobs, log } = context;

  const check = async ({ player, recording, title }: RequestOf<'runs.save'>, options?: JobOptions): Promise<Run> => {
    const problem = nameProblem(player);
    if (problem) throw problem;
    const playedAt = Date.now();
    return {
      ...recording,
      origin: 'own',
      player,
      title,
      playedAt,
      outcome: await jobs.run('check', recording, options),
    };
  };

  const save = async (player: string, recording: Recording, title: string): Promise<SavedRun> => {
    const run = await check({ player, recording, title }, { essential: true });
    const line = storage.durably(() => store.runs.add(run)) && logLine(run);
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
      const run = { recording, title, opponent };
      const isNew = storage.checkpoint(() => store.suspended.put(store.players.ensure(player), run));
      if (!isNew) return;
      // A game has one run to continue. The one that this displaces goes to the history with what it had earned.
      for (const older of store.suspended.of(store.players.find(player), recording.setup.game).slice(1)) {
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
    'runs.export': async (request) => {
      const run = 'id' in request ? store.runs.require(request.id) : await check(request);
      return saveAs(window, replayName(run), 'replay', () => encodeReplay(run));
    },
    'runs.open': async () => openFiles(context, await chooseFiles(window, 'replay', true), false),
    'runs.history': ({ origin, page }) =>
      store.history.page(origin === 'own' ? store.players.current() : 'guests', page),
  };
}
