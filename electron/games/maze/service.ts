import { t } from '../../../games/text/translate';
import type { Context } from '../../app/context';
import { saveAs } from '../../app/file-dialogs';
import { watchedBy } from '../../app/window';
import { routes } from '../../ipc/gate';
import type { GameService } from '../backend';
import { mazeChannels } from './channels';
import { startLab } from './lab/service';

export function startService(context: Context): GameService {
  const { window, jobs, queries, log } = context;
  const lab = startLab(context);
  const own = routes(mazeChannels, {
    'maze.tournament': ({ ticket, ...request }) => jobs.run('maze.tournament', request, watchedBy(window, ticket)),
    'maze.export': ({ name, kind, bytes }) =>
      saveAs(window, name, { extension: kind, name: t(`maze.export.kinds.${kind}`) }, () => bytes),
    'maze.generated': ({ width, height }) =>
      log.info(`Labyrinth ${width}x${height} generated, user=${queries.players.current()?.name ?? ''}`),
  });
  return { routes: new Map([...own, ...lab.routes]) };
}
