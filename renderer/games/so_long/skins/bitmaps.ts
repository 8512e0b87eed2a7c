import { useEffect, useState } from 'react';
import type { WornSkin } from '../../../../electron/games/so_long/shared/skin-channels';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import type { Skin } from '../../../../games/so_long/shared/view/skin';
import { ask } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import type { Launch } from '../../../play/mode/launch';

function decode(png: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([new Uint8Array(png)], { type: 'image/png' }));
}

/** Each reply is decoded once, however many cards show it. */
const decoded = new WeakMap<Uint8Array, Promise<ImageBitmap>>();

export function bitmapOf(png: Uint8Array): Promise<ImageBitmap> {
  if (!decoded.has(png)) decoded.set(png, decode(png));
  return decoded.get(png)!;
}

/** A stored picture that is damaged falls back to the built-in art. */
async function decodeSkin(worn: WornSkin): Promise<Skin> {
  const parts = await Promise.allSettled(
    Object.entries(worn).map(async ([part, png]) => [part, await bitmapOf(png)] as const),
  );
  return Object.fromEntries(parts.flatMap((part) => (part.status === 'fulfilled' ? [part.value] : [])));
}

export async function skinFor({ setup, title = '' }: Launch): Promise<Skin> {
  // The bundled maps have no skins.
  if (campaignMapOf(title) || setup.key !== '') return {};
  return decodeSkin(await ask('skins.ofLevel', { level: setup.level!, title }));
}

/** Undefined for no skin, and until it is ready. */
export function useSkin(owner: string): Skin | undefined {
  const worn = useData('skins.worn', { owner }).data;
  const [skin, setSkin] = useState<Skin>();
  useEffect(() => {
    let wanted = true;
    if (worn)
      void decodeSkin(worn).then((ready) => wanted && setSkin(Object.keys(ready).length > 0 ? ready : undefined));
    return () => void (wanted = false);
  }, [worn]);
  return skin;
}
