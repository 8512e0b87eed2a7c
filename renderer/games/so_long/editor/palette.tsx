import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isPiece } from '../../../../games/so_long/shared/pieces';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../ui/controls/fields';
import { PiecePicture } from '../shared/piece-picture';
import { PLAIN_TILES, TILE_NAMES, type TileName } from './model/grid';
import { useEditor } from './model/store';

export function tileName(tile: TileName | 'other'): string {
  return t(isPiece(tile) ? `so_long.pieces.${tile}` : `so_long.editor.tiles.${tile}`);
}

export function Palette(): ReactNode {
  const chosen = useEditor((state) => state.tile);
  const options = TILE_NAMES.map((tile, index) => ({
    value: tile,
    label:
      index < PLAIN_TILES ? (
        <>
          <PiecePicture part={tile === 'extra-exit' ? 'exit' : tile} />
          <span>{tileName(tile)}</span>
          <kbd aria-hidden>{index + 1}</kbd>
        </>
      ) : (
        <span className="editor-special" title={`${tileName(tile)} (${PLAIN_TILES + 1})`}>
          <PiecePicture part={tile === 'extra-exit' ? 'exit' : tile} />
          {tile === 'extra-exit' && <Plus aria-hidden size={16} />}
          <span className="visually-hidden">{tileName(tile)}</span>
        </span>
      ),
  }));
  return (
    <div className="editor-palette">
      <Choice
        look="cards"
        hideLabel
        label={t('so_long.editor.palette')}
        value={chosen}
        options={options}
        onChange={(tile) => useEditor.setState({ tile })}
      />
    </div>
  );
}
