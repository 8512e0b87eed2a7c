import { mapSetup } from '../../../../../games/so_long/puzzle/rules/revisions';
import { describeFinding } from '../../../../../games/so_long/texts/findings';
import { readBer } from '../../../../../games/so_long/ber/ber';
import { checkRows } from '../../../../../games/so_long/ber/faults';
import { t } from '../../../../../games/text/translate';
import { ask } from '../../../../platform/ipc';
import { showToast } from '../../../../platform/navigation/toasts';
import { play } from '../../../../play/launch';
import { indexable, type Rows, TILES } from './grid';
import { edit, endStroke, markSafe, useEditor } from './store';

/** The map, if it has no fault. Otherwise the player is told why nothing happens. */
function soundRows(): Rows | undefined {
  endStroke();
  const { present } = useEditor.getState().history;
  if (checkRows(present, { bonus: true }).valid) return present;
  showToast(t('so_long.editor.faults.blocked'));
  return undefined;
}

export function testPlay(): void {
  const rows = soundRows();
  if (rows) play({ setup: mapSetup(rows.join('\n')), title: useEditor.getState().name, testPlay: true });
}

export function askToSaveAs(): void {
  if (soundRows()) useEditor.setState({ dialog: 'save' });
}

/** Updates the map that is being edited, and asks for a name if it is a new one. */
export function askToSave(): void {
  const { name, mapId } = useEditor.getState();
  if (mapId === undefined) askToSaveAs();
  else if (soundRows()) void saveMap(name, mapId);
}

export async function saveMap(name: string, id?: string): Promise<void> {
  const rows = useEditor.getState().history.present;
  const map = await ask('editor.save', { id, name, level: rows.join('\n') });
  markSafe({ name: map.name, rows, mapId: map.id });
  showToast(t(map.id === id ? 'so_long.editor.save.updated' : 'so_long.editor.save.added', { name: map.name }));
}

export async function exportMap(): Promise<void> {
  const rows = soundRows();
  if (!rows) return;
  const { name, mapId } = useEditor.getState();
  const fileName = await ask('editor.export', { name, level: rows.join('\n') });
  if (fileName === null) return;
  // Exporting does not update a map of the library, so that one still counts as unsaved.
  if (mapId === undefined) markSafe({ name, rows });
  showToast(t('so_long.editor.export.done', { name: fileName }));
}

/** Replaces the map with the one in `text`, faulty or not. Returns an error if the text holds no map. */
export function pasteText(text: string): string | undefined {
  const { rows, errors } = readBer(new TextEncoder().encode(text));
  if (errors[0]?.code === 'too-large') return describeFinding(errors[0]);
  if (rows.length < 2 || !rows.some((row) => row.includes(TILES.wall))) return t('so_long.editor.paste.noMap');
  edit(() => indexable(rows));
  useEditor.setState({ zoom: null });
  showToast(t('so_long.editor.paste.done'));
  return undefined;
}
