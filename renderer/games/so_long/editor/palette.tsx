import { type ReactNode, use, useEffect, useRef } from 'react';
import { drawFrame, loadSheet, TILE } from '../../../../games/so_long/view/sheet';
import { t } from '../../../../games/text/translate';
import { Choice } from '../../../components/fields';
import { THING_FRAMES } from './drawing';
import { TILE_NAMES, type TileName, TILES } from './grid';
import { WORLD } from './layers';
import { useEditor } from './store';

function Swatch({ tile }: { readonly tile: TileName }): ReactNode {
  const sheet = use(loadSheet());
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const thing = tile === 'wall' ? `${WORLD}/wall/0/0` : THING_FRAMES[TILES[tile]];
    drawFrame(context, sheet, `${WORLD}/ground/0`, 0, 0, TILE);
    if (thing) drawFrame(context, sheet, thing, 0, 0, TILE);
  }, [sheet, tile]);
  return <canvas ref={canvas} className="pixel-art" width={TILE} height={TILE} aria-hidden />;
}

export function Palette(): ReactNode {
  const chosen = useEditor((state) => state.tile);
  const options = TILE_NAMES.map((tile, index) => ({
    value: tile,
    label: (
      <>
        <Swatch tile={tile} />
        <span>{t(`so_long.editor.tiles.${tile}`)}</span>
        <kbd aria-hidden>{index + 1}</kbd>
      </>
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
