import { basename } from 'node:path';
import { toProblemData } from '../../games/core/problem';
import type { Run } from '../../games/core/run';
import { merge } from '../archive/merge';
import { type SealedFile, sortFiles } from '../formats/file-kind';
import { logIn } from '../ipc/handlers/players';
import type { Opening } from '../ipc/replies';
import { describeError } from '../log';
import type { Context } from './context';
import type { Errand } from './inbox';

/** A replay can be watched and raced even where it cannot be stored. */
function keepReplay({ store, storage, log }: Context, run: Run): Run {
  try {
    return store.runs.twinOf(run) ?? store.runs.require(storage.durably(() => store.runs.adopt(run)).id);
  } catch (error) {
    log.error(`A replay was not stored: ${describeError(error)}`);
    return run;
  }
}

async function openSealed(context: Context, { path, kind }: SealedFile, startAtOnce: boolean): Promise<Opening> {
  const { store, storage, jobs, log } = context;
  try {
    if (kind === 'replay') return { kind, run: keepReplay(context, await jobs.run('readReplay', path)), startAtOnce };
    const merged = await merge(storage, await jobs.run('readArchive', path));
    return { kind: 'merged', merged, roster: store.players.roster() };
  } catch (error) {
    const problem = toProblemData(error);
    if (problem.code === 'cancelled') throw error;
    log.error(`${basename(path)} was refused: ${problem.code} ${JSON.stringify(problem.values)}`);
    return { kind: 'refusal', fileName: basename(path), problem };
  }
}

/** Opens files of any kind. A bad one does not stop the rest. */
export async function openFiles(context: Context, paths: readonly string[], mayStart: boolean): Promise<Opening[]> {
  const startAtOnce = mayStart && paths.length === 1;
  const { maps, sealed } = await sortFiles(paths);
  const openings: Opening[] = [];
  for (const file of sealed) openings.push(await openSealed(context, file, startAtOnce));
  if (maps.length > 0) openings.push({ kind: 'maps', verdicts: await context.importer.importFiles(maps), startAtOnce });
  return openings;
}

export async function runErrand(context: Context, { files, game, player, startAtOnce }: Errand): Promise<Opening[]> {
  const openings: Opening[] = player === undefined ? [] : [{ kind: 'player', roster: logIn(context, player) }];
  if (files.length > 0) return [...openings, ...(await openFiles(context, files, startAtOnce))];
  return game ? [...openings, { kind: 'game', game }] : openings;
}
