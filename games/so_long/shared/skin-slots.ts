import { DIRECTION_NAMES } from '../../core/direction';
import { SKIN_PARTS, type SkinPart } from './pieces';

export const EDGES = [
  'top',
  'bottom',
  'left',
  'right',
  'top-left',
  'top-right',
  'bottom-left',
  'bottom-right',
] as const;
type Facing = (typeof DIRECTION_NAMES)[number];

/** `any` is an animation that faces no way. A wall's poses are the map's edges, and `inner` for the rest. */
export type Pose = 'any' | 'idle' | Facing | `idle-${Facing}` | 'dead' | 'open' | 'inner' | (typeof EDGES)[number];

/** A part's pictures: its main one, and the frames of each pose that it has. */
export interface Outfit<Picture> {
  readonly main: Picture;
  readonly poses: Readonly<Partial<Record<Pose, readonly Picture[]>>>;
}

export const MOST_FRAMES = 16;

/** An outfit is stored as a picture for each of its slots, which are named like `hero` and `hero/left/0`. */
export type Slots = Readonly<Record<string, string>>;
export const SLOT = new RegExp(`^(${SKIN_PARTS.join('|')})(/[a-z-]{1,12}/\\d\\d?)?$`);

export function slotsOf(part: SkinPart, { main, poses }: Outfit<string>): Slots {
  const frames = Object.entries(poses).flatMap(([pose, all]) =>
    all.map((one, index) => [`${part}/${pose}/${index}`, one]),
  );
  return Object.fromEntries([[part, main], ...frames]) as Slots;
}

export function outfitsIn<Picture>(
  slots: Readonly<Record<string, Picture>>,
): Partial<Record<SkinPart, Outfit<Picture>>> {
  const frames = Object.keys(slots)
    .map((slot) => slot.split('/'))
    .sort((one, other) => Number(one[2] ?? -1) - Number(other[2] ?? -1));
  const outfitOf = (part: SkinPart): Outfit<Picture> => {
    const poses = new Map<string, Picture[]>();
    for (const [owner, pose, index] of frames) {
      if (owner === part && pose) poses.set(pose, [...(poses.get(pose) ?? []), slots[`${part}/${pose}/${index}`]!]);
    }
    return { main: slots[part]!, poses: Object.fromEntries(poses) };
  };
  return Object.fromEntries(SKIN_PARTS.filter((part) => slots[part]).map((part) => [part, outfitOf(part)]));
}

/** A part of a sprite sheet, in its pixels. */
export type Cut = readonly [x: number, y: number, width: number, height: number];

/** A slot names a frame of a sheet as a URL's media fragment does. */
export function cutName(picture: string, cut: Cut): string {
  return `${picture}#xywh=${cut.join()}`;
}

export function parseCut(name: string): { readonly picture: string; readonly cut?: Cut } {
  const found = /#xywh=(\d{1,4}),(\d{1,4}),([1-9]\d{0,3}),([1-9]\d{0,3})$/.exec(name);
  if (!found) return { picture: name };
  const [x = 0, y = 0, width = 0, height = 0] = found.slice(1).map(Number);
  return { picture: name.slice(0, found.index), cut: [x, y, width, height] };
}
