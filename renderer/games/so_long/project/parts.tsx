import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Project } from '../../../../electron/games/so_long/shared/channels';
import type { StoredSkin } from '../../../../electron/games/so_long/shared/skin-channels';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { isPiece, PIECE_NAMES, PIECES, type SkinPart } from '../../../../games/so_long/shared/pieces';
import type { Skin } from '../../../../games/so_long/shared/view/skin';
import { t } from '../../../../games/text/translate';
import { PiecePicture } from '../shared/piece-picture';
import { MeaningDialog, partName, PictureDialog } from './part-dialog';
import { MovingSprite } from './sprite';

function Doubt(): ReactNode {
  return (
    <small className="part-doubt">
      <CircleHelp aria-hidden size={14} /> {t('so_long.skins.doubtful')}
    </small>
  );
}

interface PartsProps {
  readonly owner: string;
  readonly letters: Project['letters'];
  /** Of the map on show, which may have pieces that no letter of the legend means. */
  readonly rows: readonly string[];
  readonly stored: StoredSkin;
  readonly skin: Skin;
  readonly onLegend: (change: Legend) => void;
}

/** A button for each picture that the maps need, and one for each extra letter. */
export function Parts({ owner, letters, rows, stored, skin, onLegend }: PartsProps): ReactNode {
  const [changing, setChanging] = useState<{ readonly part?: SkinPart; readonly letter?: Project['letters'][number] }>(
    {},
  );
  const close = (): void => setChanging({});
  const pieces = PIECE_NAMES.filter(
    (name) => letters.some(({ meaning }) => meaning === name) || rows.some((row) => row.includes(PIECES[name].letter)),
  );
  const { part: changedPart, letter: changedLetter } = changing;
  return (
    <div className="project-parts">
      {(['hero', 'floor', 'wall', 'gem', 'exit', ...pieces] as const).map((part) => (
        <button key={part} type="button" className="picture-option" onClick={() => setChanging({ part })}>
          {skin[part] ? (
            <MovingSprite outfit={skin[part]} walks={part === 'hero' || (isPiece(part) && 'enemy' in PIECES[part])} />
          ) : (
            <PiecePicture part={part} size={48} />
          )}
          <span>{partName(part)}</span> {stored.origins[part] === 'doubtful' && <Doubt />}
        </button>
      ))}
      {letters.map((one) => (
        <button key={one.letter} type="button" className="picture-option" onClick={() => setChanging({ letter: one })}>
          <strong className="part-letter">{one.letter}</strong> <span>{t(`so_long.pieces.${one.meaning}`)}</span>{' '}
          {one.isDoubtful && <Doubt />}
        </button>
      ))}
      {changedPart && <PictureDialog owner={owner} part={changedPart} stored={stored} onClose={close} />}
      {changedLetter && (
        <MeaningDialog
          {...changedLetter}
          onClose={close}
          onPick={(meaning) => {
            onLegend({ [changedLetter.letter]: meaning });
            close();
          }}
        />
      )}
    </div>
  );
}
