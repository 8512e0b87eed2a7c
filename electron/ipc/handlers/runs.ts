import { nameProblem } from '../../../games/core/player-name';
import { definitionOf, rulesFor } from '../../../games/core/registry';
import type { Recording, Run } from '../../../games/core/run';
import { localDay } from '../../../games/text/local-day';
import type { Context } from '../../app/context';
import { chooseFiles, saveAs, shellFileKind } from '../../app/file-dialogs';
import { openFiles } from '../../app/open-files';
import { encodeReplay } from '../../formats/replay';
import type { JobOptions } from '../../jobs/runner';
import { describeError } from '../../log';
import type { RequestOf } from '../contract';
import type { HandlersOf } from '../gate';
import type { SavedRun } from '../replies';

function replayName({ player, setup, playedAt }: Run): string {
  return `${player}-${setup.game}-${localDay(playedAt)}`;
}

export function runHandlers(context: Context): HandlersOf<'runs'> {
  const { window, queries, database, jobs, log } = context;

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
    const line = database.durably(() => queries.runs.add(run)) && definitionOf(run.setup.game).logLine(run);
    if (line) log.info(line);
    return queries.boards.placeOf(queries.runs.require(run.id));
  };

  return {
    'runs.begin': () => log.info('Entering PLAYING screen'),
    'runs.save': ({ player, recording, title }) => save(player, recording, title),
    'runs.best': ({ setup }) => {
      const best = queries.boards.bestOn(queries.boards.idOf(setup), queries.players.current());
      return best ? queries.runs.require(best.runId) : null;
    },
    'runs.find': ({ id }) => queries.runs.find(id),
    'runs.suspend': ({ player, recording, title, opponent }) => {
      rulesFor(recording.setup);
      const run = { recording, title, opponent };
      const isNew = database.checkpoint(() => queries.suspended.put(queries.players.ensure(player), run));
      if (!isNew) return;
      // A game has one run to continue. The one that this displaces goes to the history with what it had earned.
      for (const older of queries.suspended.of(queries.players.find(player), recording.setup.game).slice(1)) {
        save(player, older.recording, older.title).catch((error: unknown) => log.error(describeError(error)));
      }
    },
    'runs.suspended': ({ game }) => queries.suspended.of(queries.players.current(), game)[0] ?? null,
    'runs.discard': async ({ game }) => {
      const player = queries.players.current();
      if (!player) return;
      for (const { recording, title } of queries.suspended.of(player, game)) await save(player.name, recording, title);
    },
    'runs.abandon': ({ id }) => queries.suspended.remove(id),
    'runs.export': async (request) => {
      const run = 'id' in request ? queries.runs.require(request.id) : await check(request);
      return saveAs(window, replayName(run), shellFileKind('replay'), () => encodeReplay(run));
    },
    'runs.open': async () => openFiles(context, await chooseFiles(window, shellFileKind('replay'), true), false),
    'runs.history': ({ origin, page }) =>
      queries.history.page(origin === 'own' ? queries.players.current() : 'guests', page),
  };
}
