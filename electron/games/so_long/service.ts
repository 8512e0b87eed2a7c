import { Problem } from '../../../games/core/problem';
import { checkRows } from '../../../games/so_long/tools/ber/faults';
import { isBonusLevel, levelAsFile } from '../../../games/so_long/tools/ber/legend';
import type { MapReport } from '../../../games/so_long/tools/ber/report';
import { t } from '../../../games/text/translate';
import type { Context } from '../../app/context';
import { chooseFiles, type FileKind, saveAs } from '../../app/file-dialogs';
import { sortFiles } from '../../formats/file-kind';
import { type HandlersOf, routes } from '../../ipc/gate';
import { print } from '../../log';
import type { GameService } from '../backend';
import { trueTitle } from './bundled-maps';
import { soLongChannels } from './channels';
import { MapImporter } from './importer';
import { describeMap, listLibrary } from './library';
import { parHandlers } from './par-handlers';
import { checkMapName, type StoredMap } from './queries/maps';
import { soLongQueries, type SoLongQueries } from './queries/queries';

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
