import { checkRows, readBer } from '../../../../games/so_long/rules/ber';
import { soLongSetup } from '../../../../games/so_long/rules/rules';
import { describeFinding } from '../../../../texts/findings';
import { t } from '../../../../texts/translate';
import { ask } from '../../../state/ipc';
import { play } from '../../../state/launching';
import { showToast } from '../../../state/toasts';
import { refresh } from '../../../state/use-reply';
import { mapTitle } from '../map-title';
import { indexable, type Rows, TILES } from './grid';
import { edit, endStroke, markSafe, useEditor } from './store';

/** The map, if it can be won. Otherwise the player is told why nothing happens. */
function soundRows(): Rows | undefined {
  endStroke();
  const { present } = useEditor.getState().history;
  if (checkRows(present).valid) return present;
  showToast(t('editor.faults.blocked'));
  return undefined;
}

export function testPlay(): void {
  const rows = soundRows();
  if (rows) play({ setup: soLongSetup([...rows]), title: useEditor.getState().name, trial: true });
}

export function askToSave(): void {
  if (soundRows()) useEditor.setState({ dialog: 'save' });
}

export async function saveMap(name: string): Promise<void> {
  const rows = useEditor.getState().history.present;
  const { status, map } = await ask('editor.save', { name, level: rows.join('\n') });
  markSafe(status === 'added' ? map.name : name, rows);
  refresh();
  showToast(t(`editor.save.${status}`, { name: mapTitle(map.name) }));
}

export async function exportMap(): Promise<void> {
  const rows = soundRows();
  if (!rows) return;
  const { name } = useEditor.getState();
  const fileName = await ask('editor.export', { name, level: rows.join('\n') });
  if (fileName === null) return;
  markSafe(name, rows);
  showToast(t('editor.export.done', { name: fileName }));
}

/** Replaces the map with the one in `text`, faulty or not. Returns the reason if there is none to take. */
export function pasteText(text: string): string | undefined {
  const { rows, errors } = readBer(new TextEncoder().encode(text));
  if (errors[0]?.code === 'too-large') return describeFinding(errors[0]);
  if (rows.length < 2 || !rows.some((row) => row.includes(TILES.wall))) return t('editor.paste.noMap');
  edit(() => indexable(rows));
  useEditor.setState({ zoom: null });
  showToast(t('editor.paste.done'));
  return undefined;
}
