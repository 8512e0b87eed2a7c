import { Problem } from '../../../games/core/problem';
import { checkRows } from '../../../games/so_long/tools/ber/faults';
import type { MapReport } from '../../../games/so_long/tools/ber/report';
import type { Solution } from '../../../games/so_long/tools/solver/solve';
import { t } from '../../../games/text/translate';
import type { Context } from '../../app/context';
import { chooseFiles, type FileKind, saveAs } from '../../app/file-dialogs';
import { watchedBy } from '../../app/window';
import { sortFiles } from '../../formats/file-kind';
import { type HandlersOf, routes } from '../../ipc/gate';
import { print } from '../../log';
import type { GameService } from '../backend';
import { trueTitle } from './bundled-maps';
import { soLongChannels } from './channels';
import { MapImporter } from './importer';
import { describeMap, listLibrary, shortestRun } from './library';
import { checkMapName, type StoredMap } from './queries/maps';
import { type ParKey, parKeyOf } from './queries/pars';
import { soLongQueries, type SoLongQueries } from './queries/queries';

const HINT_BUDGET_MS = 400;

const mapFiles = (): FileKind => ({ extension: 'ber', name: t('so_long.fileKind') });

function mapHandlers(context: Context, queries: SoLongQueries, importer: MapImporter): HandlersOf<'maps'> {
  const { window, database, openRequests } = context;
  return {
    'maps.list': () => listLibrary(queries),
    'maps.import': async () => {
      const { sealed, others } = await sortFiles(await chooseFiles(window, mapFiles(), true));
      if (sealed.length > 0) openRequests.deliver({ files: sealed.map(({ path }) => path), startAtOnce: false });
      return importer.importFiles(others);
    },
    'maps.importEnemiesAsFloor': ({ ticket }) => importer.retryWithEnemiesAsFloor(ticket),
    'maps.reload': ({ id }) => importer.reload(id),
    'maps.rename': ({ id, name }) => database.durably(() => queries.maps.rename(id, name)),
    'maps.remove': ({ id }) => database.durably(() => queries.maps.remove(id)),
  };
}

function requireValid(level: string): MapReport {
  const report = checkRows(level.split('\n'));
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
      return saveAs(window, name, mapFiles(), () => `${level}\n`);
    },
  };
}

function parHandlers({ window, jobs }: Context, queries: SoLongQueries): HandlersOf<'par'> {
  const { pars, runs } = queries;
  /** A player may have walked a shorter route than the solver has found. */
  const withPlayersRoutes = async (key: ParKey, found: Solution): Promise<Solution> => {
    const shortest = found.optimal ? undefined : shortestRun(queries, key);
    if (!shortest || shortest.score >= found.moves) return found;
    const route = await jobs.run('so_long.walked', runs.require(shortest.id));
    return pars.improve(key, { route, lowerBound: found.lowerBound });
  };
  return {
    'par.known': ({ setup }) => {
      const key = parKeyOf(setup);
      const found = pars.get(key);
      return found ? withPlayersRoutes(key, found) : null;
    },
    'par.solve': async ({ ticket, setup, budgetMs, keep }) => {
      const solution = await jobs.run('so_long.solve', { setup, budgetMs }, watchedBy(window, ticket));
      const key = parKeyOf(setup);
      return keep ? withPlayersRoutes(key, pars.improve(key, solution)) : solution;
    },
    'par.review': ({ ticket, ...request }) => jobs.run('so_long.review', request, { ticket }),
    'par.hint': async ({ ticket, ...request }) =>
      (await jobs.run('so_long.solve', { ...request, budgetMs: HINT_BUDGET_MS }, { ticket })).route,
  };
}

export function startService(context: Context): GameService {
  const queries = soLongQueries(context.queries);
  queries.maps.repairTitles();
  queries.levels.vetTitle = trueTitle;
  const importer = new MapImporter(queries, context.jobs);
  return {
    routes: routes(soLongChannels, {
      ...mapHandlers(context, queries, importer),
      ...editorHandlers(context, queries),
      ...parHandlers(context, queries),
      'so_long.moved': ({ moves, won }) => {
        print(`Moves: ${moves}`);
        if (won) print(`Total Moves: ${moves}`);
      },
    }),
    menuItems: () => [{ command: 'import', label: `${t('so_long.menu.import')}…`, accelerator: 'CmdOrCtrl+I' }],
    // A map is read by its content, whatever its name.
    files: { claims: () => true, open: (paths) => importer.importFiles(paths) },
  };
}
