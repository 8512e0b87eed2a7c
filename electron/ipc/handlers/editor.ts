import { Problem } from '../../../games/core/problem';
import { checkRows, type MapReport } from '../../../games/so_long/rules/ber';
import { saveAs } from '../../app/files';
import type { Context } from '../../app/context';
import { shelve } from '../../maps/importer';
import { describeMap } from '../../maps/library';
import { checkMapName } from '../../store/maps';
import type { HandlersOf } from '../gate';

function requireValid(level: string): MapReport {
  const report = checkRows(level.split('\n'));
  if (!report.valid) throw new Problem('invalid-map');
  return report;
}

export function editorHandlers({ window, store, storage }: Context): HandlersOf<'editor'> {
  return {
    'editor.draft': () => store.settings.get('editor').draft,
    'editor.keepDraft': ({ draft }) => store.settings.set('editor', { draft }),
    'editor.save': ({ name, level }) => {
      const content = { text: level, source: null, notes: requireValid(level).notes };
      const { status, map } = storage.durably(() => shelve(store, checkMapName(name), content));
      return { status: status === 'added' ? status : 'known', map: describeMap(store, map) };
    },
    'editor.export': ({ name, level }) => {
      requireValid(level);
      return saveAs(window, name, 'ber', () => `${level}\n`);
    },
  };
}
