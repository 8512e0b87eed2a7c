import { Grid3x3 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StoredSkin } from '../../../../electron/games/so_long/shared/skin-channels';
import { type Meaning, MEANINGS } from '../../../../games/so_long/ber/legend';
import type { SkinPart } from '../../../../games/so_long/shared/pieces';
import { parseCut } from '../../../../games/so_long/shared/skin-slots';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { PiecePicture } from '../shared/piece-picture';
import { canBeCut, FramePicker, type Sheet } from './frame-picker';
import { Sprite } from './sprite';

export function partName(part: SkinPart): string {
  return t(part === 'hero' || part === 'exit' ? `so_long.editor.tiles.${part}` : `so_long.pieces.${part}`);
}

interface OptionProps {
  readonly isCurrent: boolean;
  readonly title?: string;
  readonly onPick: () => void;
  readonly children: ReactNode;
}

/** A button rather than a radio, since moving among radios would choose each in turn. */
function Option({ isCurrent, title, onPick, children }: OptionProps): ReactNode {
  return (
    <button
      type="button"
      className="picture-option"
      autoFocus={isCurrent}
      aria-current={isCurrent}
      title={title}
      onClick={onPick}
    >
      {children}
    </button>
  );
}

function Refusals({ pictures }: Pick<StoredSkin, 'pictures'>): ReactNode {
  const refused = pictures.filter(({ refusal }) => refusal);
  return (
    refused.length > 0 && (
      <section className="skin-refusals">
        <h3>{t('so_long.skins.refused')}</h3>
        <ul className="selectable muted">
          {refused.map(({ name, refusal }) => (
            <li key={name}>
              <bdi>{name}</bdi>: {t(`so_long.skins.faults.${refusal!.code}`, refusal!.values)}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

interface PictureProps {
  readonly owner: string;
  readonly part: SkinPart;
  readonly stored: StoredSkin;
  readonly onClose: () => void;
}

export function PictureDialog({ owner, part, stored, onClose }: PictureProps): ReactNode {
  const [isCutting, setIsCutting] = useState(false);
  const [sheet, setSheet] = useState<Sheet>();
  const worn = parseCut(stored.parts[part] ?? '').picture;
  // Those that the project's source loads come first.
  const pictures = stored.pictures
    .flatMap(({ name, png, clues }) => (png && clues ? [{ name, png, ...clues }] : []))
    .sort((one, other) => other.loaded - one.loaded);
  const wear = (picture: string | null): void => void ask('skins.wear', { owner, part, picture }).then(onClose);
  const title =
    isCutting && !sheet ? t('so_long.skins.whichSheet') : t('so_long.skins.picture', { part: partName(part) });
  return (
    <Dialog wide game="so_long" title={title} onClose={onClose}>
      {sheet ? (
        <FramePicker sheet={sheet} onPick={wear} />
      ) : (
        <div className="picture-options">
          {!isCutting && (
            <Option isCurrent={worn === ''} onPick={() => wear(null)}>
              <PiecePicture part={part} size={48} /> <span>{t('so_long.skins.ours')}</span>
            </Option>
          )}
          {(isCutting ? pictures.filter(canBeCut) : pictures).map((picture) => (
            <Option
              key={picture.name}
              isCurrent={picture.name === worn}
              title={picture.name}
              onPick={() => (isCutting ? setSheet(picture) : wear(picture.name))}
            >
              <Sprite png={picture.png} /> <bdi>{picture.name.split('/').at(-1)}</bdi>
            </Option>
          ))}
          {pictures.length === 0 && <p className="muted">{t('so_long.skins.about')}</p>}
          <Refusals pictures={stored.pictures} />
        </div>
      )}
      <div className="dialog-actions">
        {pictures.some(canBeCut) && (
          <Button
            icon={Grid3x3}
            onClick={() => {
              setIsCutting(!isCutting);
              setSheet(undefined);
            }}
          >
            {t(isCutting ? 'so_long.skins.whole' : 'so_long.skins.cut')}
          </Button>
        )}
        <Button onClick={onClose}>{t('common.cancel')}</Button>
      </div>
    </Dialog>
  );
}

interface MeaningProps {
  readonly letter: string;
  readonly meaning: Meaning;
  readonly onPick: (meaning: Meaning) => void;
  readonly onClose: () => void;
}

export function MeaningDialog({ letter, meaning, onPick, onClose }: MeaningProps): ReactNode {
  return (
    <Dialog wide game="so_long" title={t('so_long.library.legend.meaning', { letter })} onClose={onClose}>
      <div className="picture-options">
        {MEANINGS.map((option) => (
          <Option key={option} isCurrent={option === meaning} onPick={() => onPick(option)}>
            <PiecePicture part={option} size={48} /> <span>{t(`so_long.pieces.${option}`)}</span>
          </Option>
        ))}
      </div>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
      </div>
    </Dialog>
  );
}
