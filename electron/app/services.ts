import { app } from 'electron';
import { join } from 'node:path';
import type { GameId } from '../../games/core/game';
import { BackupSchedule } from '../storage/database/backup-schedule';
import type { GameBackend, GameService } from '../services/backend';
import { shellChannels } from '../contract/contract';
import { type Gate, gateFor, routes, type Routes } from '../services/ipc/gate';
import { appHandlers } from '../handlers/app';
import { dataHandlers } from '../handlers/data';
import { friendHandlers } from '../handlers/friends';
import { matchHandlers } from '../handlers/matches';
import { playerHandlers } from '../handlers/players';
import { runHandlers } from '../handlers/runs';
import { scoreHandlers } from '../handlers/scores';
import { trophyHandlers } from '../handlers/trophies';
import { matchChannels } from '../contract/match-channels';
import { JobRunner } from '../services/jobs/runner';
import { CloseGuard } from '../services/window/close-guard';
import type { Context } from '../services/context/context';
import { reloadAfterCrashes } from './crashes';
import { keepLastFolderIn } from '../services/files/last-folder';
import { installMenu } from '../services/context/menu';
import { notify, raise } from '../services/window/window';
import { logIn } from '../services/context/log-in';
import { roundHandlers } from '../handlers/rounds';

export interface Services {
  readonly gate: Gate;
  shutDown(): Promise<void>;
}

function shellRoutes(context: Context): Routes {
  return routes(
    { ...shellChannels, ...matchChannels },
    {
      ...appHandlers(context),
      ...playerHandlers(context),
      ...runHandlers(context),
      ...matchHandlers(context),
      ...roundHandlers(context),
      ...scoreHandlers(context),
      ...trophyHandlers(context),
      ...friendHandlers(context),
      ...dataHandlers(context),
    },
  );
}

/** Starts the services behind the IPC gate. The window opens first, so that its process starts in the meantime. */
export async function startServices(
  basics: Omit<Context, 'jobs' | 'games' | 'closeGuard'>,
  backends: readonly GameBackend[],
  playerName: string | undefined,
): Promise<Services> {
  const { window, queries, database, log, openRequests } = basics;
  keepLastFolderIn(queries);
  const jobs = new JobRunner(join(app.getAppPath(), 'dist', 'worker.js'), log);
  const games = new Map<GameId, GameService>();
  const context: Context = { ...basics, jobs, games, closeGuard: new CloseGuard(window) };
  const loaded = await Promise.all(backends.map(async ({ game, service }) => ({ game, start: await service() })));
  for (const { game, start } of loaded) games.set(game, start(context));
  database.games = [...games.values()];
  const unnoticed = { essential: true, background: true };
  const backups = new BackupSchedule(database, (folder) => jobs.run('backUp', folder, unnoticed), log);
  reloadAfterCrashes(context);
  void installMenu(context, queries.settings.get('app').language);
  openRequests.onDelivery = () => {
    raise(window);
    notify(window, 'openRequested', undefined);
  };

  const player = playerName ?? queries.players.current()?.name;
  if (player !== undefined) logIn(context, player);

  return {
    gate: gateFor(context, [shellRoutes(context), ...[...games.values()].map((service) => service.routes)]),
    async shutDown() {
      // A run that is still being checked must reach the database first.
      await jobs.finish();
      // A launch from now on has no window to hand its files to, and opens its own.
      app.releaseSingleInstanceLock();
      await backups.finish();
      queries.close();
      log.info('Application shutdown');
    },
  };
}
