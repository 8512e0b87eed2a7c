import { app } from 'electron';
import type { GameId } from '../../games/core/game';
import { BackupSchedule } from '../storage/database/backup-schedule';
import type { GameBackend, GameService } from '../services/backend';
import { shellChannels } from '../contract/contract';
import { joinRoutes, routes, type Routes } from '../services/ipc/gate';
import { appHandlers } from '../handlers/app';
import { dataHandlers } from '../handlers/data';
import { friendHandlers } from '../handlers/friends';
import { matchHandlers } from '../handlers/matches';
import { playerHandlers } from '../handlers/players';
import { runHandlers } from '../handlers/runs';
import { scoreHandlers } from '../handlers/scores';
import { trophyHandlers } from '../handlers/trophies';
import { matchChannels } from '../contract/match-channels';
import { CloseGuard } from '../services/window/close-guard';
import type { Basics, Context } from '../services/context/context';
import { keepLastFolderIn } from '../services/files/last-folder';
import { installMenu } from '../services/context/menu';
import { notify, raise } from '../services/window/window';
import { roundHandlers } from '../handlers/rounds';

export interface Services {
  readonly routes: Routes;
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

/** Starts the services behind the IPC gate. */
export async function startServices(basics: Basics, backends: readonly GameBackend[]): Promise<Services> {
  const { window, queries, database, log, jobs, openRequests } = basics;
  keepLastFolderIn(queries);
  const games = new Map<GameId, GameService>();
  const context: Context = { ...basics, games, closeGuard: new CloseGuard(window) };
  const loaded = await Promise.all(backends.map(async ({ game, service }) => ({ game, start: await service() })));
  for (const { game, start } of loaded) games.set(game, start(context));
  database.games = [...games.values()];
  const unnoticed = { essential: true, background: true };
  const backups = new BackupSchedule(database, (folder) => jobs.run('backUp', folder, unnoticed), log);
  void installMenu(context, queries.settings.get('app').language);
  openRequests.onDelivery = () => {
    raise(window);
    notify(window, 'openRequested', undefined);
  };

  return {
    routes: joinRoutes([shellRoutes(context), ...[...games.values()].map((service) => service.routes)]),
    async shutDown() {
      // A run that is still being checked must reach the database first.
      await jobs.finish();
      // A launch from now on has no window to hand its files to, and opens its own.
      app.releaseSingleInstanceLock();
      await backups.finish();
    },
  };
}
