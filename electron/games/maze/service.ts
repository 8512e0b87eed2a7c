import { t } from '../../../games/text/translate';
import type { Context } from '../../services/context/context';
import { saveAs, shellFileKind } from '../../services/files/file-dialogs';
import { routes } from '../../services/ipc/gate';
import type { GameService } from '../../services/backend';
import { mazeChannels } from './channels';
import { Lab } from './lab/service';
import { startLibrary } from './library/service';
import { holdTournament } from './tournament';

export function startService(context: Context): GameService {
  const { window, queries, log } = context;
  const lab = new Lab(context);
  const library = startLibrary(context);
  const own = routes(mazeChannels, {
    'maze.tournament': (request) => holdTournament(context, lab, request),
    'maze.exportRounds': async ({ name, names, rounds }) => {
      const { roundsCsv } = await import('./rounds-csv');
      return saveAs(window, name, shellFileKind('csv'), () => roundsCsv(names, rounds));
    },
    'maze.export': ({ name, kind, bytes }) =>
      saveAs(window, name, { extension: kind, name: t(`maze.export.kinds.${kind}`) }, () => bytes),
    'maze.generated': ({ width, height }) =>
      log.info(`Labyrinth ${width}x${height} generated, user=${queries.players.current()?.name ?? ''}`),
  });
  return { ...library, routes: new Map([...own, ...lab.routes, ...library.routes]) };
}
