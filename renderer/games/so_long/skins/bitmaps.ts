import { useEffect, useState } from 'react';
import type { RequestOf } from '../../../../electron/contract/contract';
import type { WornSkin } from '../../../../electron/games/so_long/shared/skin-channels';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { outfitsIn, parseCut } from '../../../../games/so_long/shared/skin-slots';
import type { Skin } from '../../../../games/so_long/shared/view/skin';
import { ask } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import type { Launch } from '../../../play/mode/launch';
import { entryOf } from '../shared/launch';

/** Each reply is decoded once, however many cards show it. */
const bitmaps = new WeakMap<Uint8Array, Promise<ImageBitmap>>();
const skins = new WeakMap<WornSkin, Promise<Skin>>();

export function bitmapOf(png: Uint8Array): Promise<ImageBitmap> {
  if (!bitmaps.has(png)) bitmaps.set(png, createImageBitmap(new Blob([new Uint8Array(png)], { type: 'image/png' })));
  return bitmaps.get(png)!;
}

/** A stored picture that is damaged falls back to the built-in art. */
async function decodeSkin({ parts, pictures }: WornSkin): Promise<Skin> {
  const slots = await Promise.allSettled(
    Object.entries(parts).map(async ([slot, name]) => {
      const { picture, cut } = parseCut(name);
      const whole = await bitmapOf(pictures[picture]!);
      if (!cut) return [slot, whole] as const;
      const [x, y, width, height] = cut;
      return [
        slot,
        await createImageBitmap(whole, x, y, Math.min(width, whole.width), Math.min(height, whole.height)),
      ] as const;
    }),
  );
  return outfitsIn(Object.fromEntries(slots.flatMap((slot) => (slot.status === 'fulfilled' ? [slot.value] : []))));
}

/** Null for the arcade's own maps, which have no skins. */
function requestFor({ setup: { key, level }, title = '' }: Launch): RequestOf<'skins.ofLevel'> | null {
  return campaignMapOf(title) || key !== '' ? null : { level: level!, title, entry: entryOf(level) };
}

export async function skinFor(launch: Launch): Promise<Skin> {
  const request = requestFor(launch);
  return request ? decodeSkin(await ask('skins.ofLevel', request)) : {};
}

function useDecoded(worn: WornSkin | undefined): Skin | undefined {
  const [skin, setSkin] = useState<Skin>();
  useEffect(() => {
    let wanted = true;
    if (worn) {
      if (!skins.has(worn)) skins.set(worn, decodeSkin(worn));
      void skins.get(worn)!.then((ready) => wanted && setSkin(Object.keys(ready).length > 0 ? ready : undefined));
    }
    return () => void (wanted = false);
  }, [worn]);
  return skin;
}

/** Undefined for no skin, and until it is ready. */
export function useSkin(owner: string): Skin | undefined {
  return useDecoded(useData('skins.worn', { owner }).data);
}

export function useSkinOfLevel({ setup, title }: Pick<Launch, 'setup' | 'title'>): Skin | undefined {
  const request = requestFor({ setup, title });
  return useDecoded(useData('skins.ofLevel', request ?? { level: '', title: '' }, { enabled: request !== null }).data);
}
