import { type GameId, TICKS_PER_SECOND } from '../../games/core/game';
import { LogSource } from '../../games/core/input-log';
import { nameProblem } from '../../games/core/player-name';
import { modeOf, rulesFor } from '../../games/core/registry';
import type { Run } from '../../games/core/run';
import { localDay } from '../../games/text/local-day';
import type { Context } from '../services/context/context';
import { chooseFiles, saveAs, shellFileKind } from '../services/files/file-dialogs';
import { openFiles } from '../services/files/open-files';
import { encodeReplay } from '../formats/replay';
import type { JobOptions } from '../services/jobs/runner';
import { isSameLevel } from '../formats/run-identity';
import type { RequestOf } from '../contract/contract';
import type { HandlersOf } from '../services/ipc/gate';
import type { SavedRun, SuspendedRun, WaitingRun } from '../contract/replies';

function replayName({ player, setup, playedAt }: Run): string {
  return `${player}-${setup.game}-${localDay(playedAt)}`;
}

type RunEntry = RequestOf<'runs.save'>;

async function checkRun({ jobs }: Context, { player, recording, title }: RunEntry, options?: JobOptions): Promise<Run> {
  const problem = nameProblem(player);
  if (problem) throw problem;
  const playedAt = Date.now();
  return { ...recording, origin: 'own', player, title, playedAt, outcome: await jobs.run('check', recording, options) };
}

export async function saveRun(context: Context, entry: RunEntry): Promise<SavedRun> {
  const { queries, database, log } = context;
  const run = await checkRun(context, entry, { essential: true });
  const line = database.durably(() => queries.runs.add(run)) && modeOf(run.setup).logLine(run);
  if (line) log.info(line);
  await database.inMainFile();
  return queries.boards.placeOf(queries.runs.require(run.id));
}

export function runHandlers(context: Context): HandlersOf<'runs'> {
  const { window, queries, database, log } = context;

  /** A run that is part of a match can be continued only with that match. */
  const waitingAlone = (game: GameId): SuspendedRun[] =>
    queries.suspended
      .of(queries.players.current(), game)
      .filter(({ recording }) => !queries.matches.holds(recording.id));

  const describe = ({ recording: { id, setup, inputs }, title }: SuspendedRun): WaitingRun => {
    const { game, rulesVersion, key } = setup;
    const board = { ...rulesFor(setup).board(setup), id: queries.boards.idOf(setup), game, rulesVersion, title };
    return { id, board, key, ticks: new LogSource(inputs).ticks };
  };

  return {
    'runs.begin': () => {
      log.info('Entering PLAYING screen');
      context.closeGuard.arm();
      return window.isFocused();
    },
    'runs.save': (entry) => saveRun(context, entry),
    'runs.best': ({ setup }) => {
      const best = queries.boards.bestOn(queries.boards.idOf(setup), queries.players.current());
      return best ? queries.runs.find(best.runId) : null;
    },
    'runs.find': ({ id }) => queries.runs.find(id),
    'runs.suspend': ({ player, recording, title, opponent }) => {
      rulesFor(recording.setup);
      const beganAt = Date.now() - (new LogSource(recording.inputs).ticks * 1000) / TICKS_PER_SECOND;
      const run = { recording, title, opponent, beganAt: Math.round(beganAt) };
      database.checkpoint(() => queries.suspended.put(queries.players.ensure(player), run));
      // Its result screen will wait for the check.
      context.jobs.getReady();
    },
    'runs.waiting': ({ game }) => waitingAlone(game).map(describe),
    'runs.waitingOn': ({ setup }) => {
      const found = waitingAlone(setup.game).find(({ recording }) => isSameLevel(recording.setup, setup));
      return found ? describe(found) : null;
    },
    'runs.suspended': ({ id }) => queries.suspended.find(queries.players.current(), id),
    'runs.discard': async ({ id }) => {
      const player = queries.players.current();
      const run = queries.suspended.find(player, id);
      if (player && run) await saveRun(context, { ...run, player: player.name });
    },
    'runs.abandon': ({ id }) => queries.suspended.remove(id),
    'runs.export': async (request) => {
      const run = 'id' in request ? queries.runs.require(request.id) : await checkRun(context, request);
      return saveAs(window, replayName(run), shellFileKind('replay'), () => encodeReplay(run));
    },
    'runs.open': async () => openFiles(context, await chooseFiles(window, shellFileKind('replay'), true), false),
    'runs.history': ({ origin, page }) =>
      queries.history.page(origin === 'own' ? queries.players.current() : 'guests', page),
  };
}
