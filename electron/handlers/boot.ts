import { app } from 'electron';
import type { Boot } from '../contract/replies';
import type { Basics } from '../services/context/context';
import type { Route } from '../services/ipc/gate';

/** The one request that the first screen waits for. It stands apart, so that it is answered before the rest is loaded. */
export function bootRoute({ window, queries, database, warnings, openRequests, dataFolder, renderer }: Basics): Route {
  return {
    request: { safeParse: (request) => ({ success: request === undefined }) },
    handle: (): Boot => ({
      ...queries.players.roster(),
      version: app.getVersion(),
      dataFolder,
      renderer,
      settings: queries.settings.get('app'),
      fullScreen: window.isFullScreen(),
      warnings: warnings.splice(0).concat(database.cannotSaveWarning() ?? []),
      opensSomething: !openRequests.isEmpty,
    }),
  };
}
