import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { KeyCaps } from '../../../ui/controls/keys';
import { TILE_NAMES, TILES } from './model/grid';
import { tileName } from './palette';
import { shownRows, useEditor } from './model/store';

export function StatusLine(): ReactNode {
  const { x, y } = useEditor((state) => state.cursor);
  const cell = useEditor((state) => shownRows(state)[y]?.[x]);
  const tile = TILE_NAMES.find((name) => TILES[name] === cell) ?? 'other';
  return (
    <div className="editor-status muted">
      <output>{t('so_long.editor.cursor', { line: y + 1, column: x + 1, tile: tileName(tile) })}</output>
      <span>
        <KeyCaps codes={['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']} /> {t('so_long.editor.hints.move')}
      </span>
      <span>
        <KeyCaps codes={['Space']} /> {t('so_long.editor.hints.paint')}
      </span>
      <span>
        <kbd>{t('so_long.editor.hints.deleteKey')}</kbd> {t('so_long.editor.hints.erase')}
      </span>
      <span className="editor-roomy">{t('so_long.editor.hints.mouse')}</span>
    </div>
  );
}
