import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { GameId } from '../../../games/core/game';
import { toProblemData } from '../../../games/core/problem';
import { type SealedFile, sortFiles } from '../../formats/file-kind';
import type { OpenResult } from '../../contract/replies';
import type { Context } from '../context/context';
import { keepReplay } from './keep-replay';
import { installMenu } from '../context/menu';
import type { OpenRequest } from '../context/open-requests';
import { importFrom, whileChecking } from './transfers';
import { logIn } from '../context/log-in';

async function openSealed(context: Context, { path, kind }: SealedFile, startAtOnce: boolean): Promise<OpenResult> {
  const { queries, jobs, log } = context;
  try {
    if (kind === 'replay') {
      const ticket = randomUUID();
      const run = await whileChecking(context, ticket, basename(path), jobs.run('readReplay', path, { ticket }));
      return { kind, run: keepReplay(context, run), startAtOnce };
    }
    const merged = await importFrom(context, path);
    if (merged.settings) await installMenu(context, merged.settings.language);
    return { kind: 'merged', merged, roster: queries.players.roster() };
  } catch (error) {
    const problem = toProblemData(error);
    if (problem.code === 'cancelled' && kind === 'archive') return { kind: 'cancelled' };
    if (problem.code === 'cancelled') throw error;
    log.error(`${basename(path)} was refused: ${problem.code} ${JSON.stringify(problem.values)}`);
    return { kind: 'refusal', fileName: basename(path), problem };
  }
}

async function claimant({ games }: Context, path: string): Promise<GameId | undefined> {
  for (const [game, { files }] of games) if (await files?.claims?.(path)) return game;
  return [...games].find(([, { files }]) => files && !files.claims)?.[0];
}

/** Opens files of any kind. A bad one does not stop the rest, but Cancel does. */
export async function openFiles(context: Context, paths: readonly string[], mayStart: boolean): Promise<OpenResult[]> {
  const startAtOnce = mayStart && paths.length === 1;
  const { sealed, others } = await sortFiles(paths);
  const results: OpenResult[] = [];
  for (const file of sealed) {
    const result = await openSealed(context, file, startAtOnce);
    results.push(result);
    if (result.kind === 'cancelled') return results;
  }
  const byGame = new Map<GameId, string[]>();
  for (const path of others) {
    const game = await claimant(context, path);
    if (game === undefined) continue;
    if (!byGame.has(game)) byGame.set(game, []);
    byGame.get(game)!.push(path);
  }
  for (const [game, claimed] of byGame) {
    results.push({
      kind: 'game-files',
      game,
      report: await context.games.get(game)!.files!.open(claimed),
      startAtOnce,
    });
  }
  return results;
}

export async function openRequested(
  context: Context,
  { files, game, player, versus, startAtOnce }: OpenRequest,
): Promise<OpenResult[]> {
  const results: OpenResult[] = player === undefined ? [] : [{ kind: 'player', roster: logIn(context, player) }];
  const named: OpenResult[] = game ? [{ kind: 'game', game }] : [];
  const subjects = files.length > 0 ? await openFiles(context, files, startAtOnce) : named;
  return [...results, ...(versus === undefined ? subjects : [{ kind: 'versus' as const, rival: versus, subjects }])];
}
