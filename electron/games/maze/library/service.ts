import { basename } from 'node:path';
import { parsePlan, planText } from '../../../../games/maze/escape/rules/level-text';
import { t } from '../../../../games/text/translate';
import type { Context } from '../../../services/context/context';
import { chooseFiles, chooseFolders } from '../../../services/files/file-dialogs';
import { routes } from '../../../services/ipc/gate';
import type { GameService } from '../../../services/backend';
import { holdsContestMazes } from '../shared/contest-files';
import { libraryChannels } from './channels';
import { importContestFiles } from './importing';
import { addContestMaze, allContestMazes, contestPage, removeContestMaze } from './queries';

export function startLibrary({ window, database, queries }: Context): GameService {
  return {
    routes: routes(libraryChannels, {
      'contests.list': ({ search, page }) => contestPage(queries, search, page),
      'contests.open': async () => {
        const kind = { extension: 'txt', alsoOpens: ['map', 'num'], name: t('maze.library.fileKind') };
        return importContestFiles(database, await chooseFiles(window, kind, true));
      },
      'contests.openFolder': async () => {
        const folders = await chooseFolders(window);
        const name = folders.map((folder) => basename(folder)).join(', ');
        return { ...(await importContestFiles(database, folders)), name };
      },
      'contests.add': ({ name, level }) => {
        const text = planText(parsePlan(level));
        return database.durably(() => addContestMaze(queries, name, text));
      },
      'contests.remove': ({ id }) => database.durably(() => removeContestMaze(queries, id)),
    }),
    carryOver(memory, disk) {
      for (const { name, level } of allContestMazes(memory)) addContestMaze(disk, name, level);
    },
    menuItems: () => [{ command: 'openContests', label: `${t('maze.library.menuItem')}…` }],
    files: { claims: holdsContestMazes, open: (paths) => importContestFiles(database, paths) },
  };
}
