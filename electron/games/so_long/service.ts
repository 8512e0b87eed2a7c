import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { Problem, toProblemData } from '../../../games/core/problem';
import { checkRows } from '../../../games/so_long/ber/faults';
import { levelAsFile } from '../../../games/so_long/ber/legend';
import { isBonusLevel } from '../../../games/so_long/shared/pieces';
import type { MapReport } from '../../../games/so_long/ber/report';
import { t } from '../../../games/text/translate';
import type { Context } from '../../services/context/context';
import { chooseFiles, chooseFolders, type FileKind, saveAs } from '../../services/files/file-dialogs';
import { sortFiles } from '../../formats/file-kind';
import { type HandlersOf, routes } from '../../services/ipc/gate';
import { describeError } from '../../system/log';
import { print } from '../../system/terminal';
import type { GameService } from '../../services/backend';
import { notify, watchedBy } from '../../services/window/window';
import { describeProject, legendOf } from './library/project';
import { isFolder } from './reading/map-file';
import { trueTitle } from './shared/bundled-maps';
import { carryOver } from './library/carry-over';
import { type ImportResult, soLongChannels } from './shared/channels';
import { FileWatcher } from './library/file-watcher';
import { MapImporter } from './library/importer';
import { describeMap, findMap, listCampaign, listFolders, listMedals } from './library/library';
import { ParKeeper } from './library/par-keeper';
import { parHandlers } from './par-handlers';
import { checkMapName, type StoredMap } from './queries/maps';
import { soLongQueries, type SoLongQueries } from './queries/queries';
import { listShelves, shelfPage } from './library/shelves';
import { skinChannels } from './shared/skin-channels';
import { skinHandlers } from './skins/handlers';
import { verdictPage } from './library/verdict-table';

const mapFiles = (): FileKind => ({ extension: 'ber', name: t('so_long.fileKind') });

function watchFiles({ window, log }: Context, importer: MapImporter): FileWatcher {
  const watcher = new FileWatcher({
    stamps: () => importer.stamps(),
    isPaused: () => window.isMinimized(),
    onChange: () => importer.refresh(),
    onError: (error) => {
      if (toProblemData(error).code !== 'cancelled') log.error(`Watching maps: ${describeError(error)}`);
    },
  });
  importer.onPathsChanged = () => watcher.check();
  window.on('focus', () => watcher.isStarted && watcher.check());
  window.once('closed', () => watcher.close());
  return watcher;
}

/** A drop has no screen of its own to wait on, so that of a folder shows its progress in the shell's dialog. */
async function importDropped(
  { window }: Context,
  importer: MapImporter,
  paths: readonly string[],
): Promise<ImportResult> {
  if (!(await Promise.all(paths.map(isFolder))).includes(true)) return importer.import(paths);
  const ticket = randomUUID();
  const onProgress = (folder: string, share: number): void =>
    notify(window, 'transfer', {
      ticket,
      direction: 'import',
      fileName: basename(folder),
      step: share < 1 ? 'checking' : 'finishing',
      percent: Math.round(100 * share),
    });
  try {
    return await importer.import(paths, { ticket, onProgress });
  } catch (error) {
    if (toProblemData(error).code === 'cancelled') return { files: 0, lone: null, refusals: [] };
    throw error;
  } finally {
    notify(window, 'transfer', null);
  }
}

function mapHandlers(
  context: Context,
  queries: SoLongQueries,
  importer: MapImporter,
  keeper: ParKeeper,
): HandlersOf<'maps'> {
  const { window, database, openRequests, jobs, log } = context;
  const watcher = watchFiles(context, importer);
  // Files are watched only once the library is opened, so that start-up does not wait for them.
  const startWatching = (): void => {
    if (!watcher.isStarted) watcher.check();
  };
  const catchUpOnPars = (): void =>
    void keeper.catchUp().catch((error: unknown) => {
      if (toProblemData(error).code !== 'cancelled') log.error(`Working out pars: ${describeError(error)}`);
    });
  return {
    'maps.campaign': () => {
      startWatching();
      return listCampaign(queries);
    },
    'maps.medals': () => {
      catchUpOnPars();
      return listMedals(queries);
    },
    'maps.shelves': ({ search }) => {
      catchUpOnPars();
      return listShelves(queries, search);
    },
    'maps.page': (query) => shelfPage(queries, query),
    'maps.one': ({ id }) => findMap(queries, id),
    'maps.folders': () => listFolders(queries),
    'maps.import': async () => {
      const { sealed, others } = await sortFiles(await chooseFiles(window, mapFiles(), true));
      if (sealed.length > 0) openRequests.deliver({ files: sealed.map(({ path }) => path), startAtOnce: false });
      return importer.import(others);
    },
    'maps.importFolder': async () => importer.import(await chooseFolders(window)),
    'maps.reload': ({ id }) => importer.reload(id),
    'maps.reloadFolder': ({ id }) => importer.reloadFolder(id),
    'maps.verdicts': (query) => verdictPage(queries, query),
    'maps.project': ({ id }) => describeProject(queries, id),
    'maps.nearestLegend': ({ id, ticket }) => {
      const { letters, folderId } = queries.maps.require(id);
      const legend = legendOf(queries, folderId ?? id);
      return letters && jobs.run('so_long.nearestLegend', { map: letters, legend }, watchedBy(window, ticket));
    },
    'maps.setLegend': ({ id, legend }) => importer.setLegend(id, legend),
    'maps.rename': ({ id, name }) => database.durably(() => queries.maps.rename(id, name)),
    'maps.remove': ({ id }) => importer.remove(id),
    'maps.removeFolder': ({ id }) => importer.removeFolder(id),
    'maps.forget': ({ id }) => importer.forget(id),
  };
}

function requireValid(level: string): MapReport {
  const report = checkRows(level.split('\n'), { bonus: isBonusLevel(level) });
  if (!report.valid) throw new Problem('invalid-map');
  return report;
}

function editorHandlers({ window, database }: Context, queries: SoLongQueries): HandlersOf<'editor'> {
  return {
    'editor.draft': () => queries.drafts.get(queries.players.current()),
    'editor.keepDraft': ({ draft }) => queries.drafts.set(queries.players.current(), draft),
    'editor.save': ({ id, name, level }) => {
      const content = { text: level, source: null, notes: requireValid(level).notes };
      const { maps } = queries;
      const save = (): StoredMap =>
        id !== undefined && maps.find(id) ? maps.update(id, content) : maps.add(checkMapName(name), content);
      return describeMap(queries, database.durably(save));
    },
    'editor.export': ({ name, level }) => {
      requireValid(level);
      return saveAs(window, name, mapFiles(), () => levelAsFile(level));
    },
  };
}

export function startService(context: Context): GameService {
  const queries = soLongQueries(context.queries);
  queries.maps.repairTitles();
  queries.levels.vetTitle = trueTitle;
  const importer = new MapImporter(queries, context.jobs, context.database);
  const keeper = new ParKeeper(queries, context.jobs);
  return {
    routes: routes(
      { ...soLongChannels, ...skinChannels },
      {
        ...skinHandlers(context, queries, importer),
        ...mapHandlers(context, queries, importer, keeper),
        ...editorHandlers(context, queries),
        ...parHandlers(context, keeper),
        'so_long.moved': ({ moves, won }) => {
          print(`Moves: ${moves}`);
          if (won) print(`Total Moves: ${moves}`);
        },
      },
    ),
    carryOver,
    menuItems: () => [
      { command: 'import', label: `${t('so_long.menu.import')}…`, accelerator: 'CmdOrCtrl+I' },
      { command: 'importFolder', label: `${t('so_long.library.importFolder')}…`, accelerator: 'CmdOrCtrl+Shift+I' },
    ],
    // A map is read by its content, whatever its name.
    files: { open: (paths) => importDropped(context, importer, paths) },
  };
}
