import { FolderOpen, Shirt } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { StoredSkin } from '../../../../electron/games/so_long/shared/skin-channels';
import { SKIN_PARTS, type SkinPart } from '../../../../games/so_long/shared/pieces';
import { MAX_PICTURE_SIDE } from '../../../../games/so_long/skins/xpm';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Choice } from '../../../ui/controls/fields';
import { ask } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { DataStatus } from '../../../play/saving/notices';
import { showToast } from '../../../platform/navigation/toasts';
import { PiecePicture } from '../shared/piece-picture';
import { bitmapOf } from './bitmaps';
import './skins.css';

function Sprite({ png }: { readonly png: Uint8Array }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const element = canvas.current!;
    void bitmapOf(png).then((bitmap) => {
      element.width = element.height = bitmap.width;
      element.classList.toggle('pixel-art', bitmap.width <= 48);
      element.getContext('2d')!.drawImage(bitmap, 0, 0);
    });
  }, [png, resets]);
  return <canvas ref={canvas} className="skin-sprite" data-testid="skin-sprite" aria-hidden />;
}

function partName(part: SkinPart): string {
  return t(part === 'hero' || part === 'exit' ? `so_long.editor.tiles.${part}` : `so_long.pieces.${part}`);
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

function SkinEditor({ owner, pictures, parts }: StoredSkin & { readonly owner: string }): ReactNode {
  const [part, setPart] = useState<SkinPart>('hero');
  const pngOf = (name: string | undefined): Uint8Array | null | undefined =>
    pictures.find((picture) => picture.name === name)?.png;
  const partOptions = SKIN_PARTS.map((value) => {
    const png = pngOf(parts[value]);
    const picture = png ? <Sprite png={png} /> : <PiecePicture part={value} size={32} />;
    return {
      value,
      label: (
        <>
          {picture} <small>{partName(value)}</small>
        </>
      ),
    };
  });
  const own = pictures.flatMap(({ name, png }) =>
    png
      ? [
          {
            value: name,
            label: (
              <>
                <Sprite png={png} /> <bdi title={name}>{name.split('/').at(-1)}</bdi>
              </>
            ),
          },
        ]
      : [],
  );
  const ours = {
    value: '',
    label: (
      <>
        <PiecePicture part={part} size={32} /> <small>{t('so_long.skins.ours')}</small>
      </>
    ),
  };
  return (
    <div className="skin-editor">
      <Choice look="cards" label={t('so_long.skins.part')} value={part} options={partOptions} onChange={setPart} />
      <Choice
        look="cards"
        label={t('so_long.skins.picture', { part: partName(part) })}
        value={pngOf(parts[part]) ? parts[part]! : ''}
        options={[ours, ...own]}
        onChange={(picture) => void ask('skins.wear', { owner, part, picture: picture || null })}
      />
    </div>
  );
}

interface SkinProps {
  readonly owner: string;
  readonly name: string;
}

export function SkinDialog({ owner, name, onClose }: SkinProps & { readonly onClose: () => void }): ReactNode {
  const skins = useData('skins.get', { owner });
  const hasPictures = skins.data?.pictures.some(({ png }) => png) ?? false;
  const addPictures = async (): Promise<void> => {
    const search = await ask('skins.addPictures', { owner });
    if (search?.found === 0) showToast(t('so_long.skins.noneFound'), 'error');
    if (search?.overflowed) showToast(t('so_long.skins.tooMany', { number: search.found }), 'error');
  };
  return (
    <Dialog wide game="so_long" title={t('so_long.menu.skins')} onClose={onClose}>
      <bdi className="skin-owner">{name}</bdi>
      <DataStatus of={[skins]} />
      {skins.data && hasPictures && <SkinEditor owner={owner} {...skins.data} />}
      <p className="muted">{t('so_long.skins.about', { limit: MAX_PICTURE_SIDE })}</p>
      {skins.data && <Refusals {...skins.data} />}
      <div className="dialog-actions">
        <Button icon={FolderOpen} onClick={() => void addPictures()}>
          {t('so_long.skins.add')}
        </Button>
        {hasPictures && (
          <>
            <Button onClick={() => void ask('skins.reset', { owner, guess: true })}>{t('so_long.skins.guess')}</Button>
            <Button onClick={() => void ask('skins.reset', { owner, guess: false })}>{t('so_long.skins.clear')}</Button>
          </>
        )}
        <Button tone="primary" onClick={onClose}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}

export function SkinButton({ owner, name }: SkinProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Shirt} label={t('so_long.skins.of', { name })} onClick={() => setOpen(true)} />
      {open && <SkinDialog owner={owner} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
