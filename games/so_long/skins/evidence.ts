import type { Cut } from '../shared/skin-slots';
import type { SourceClues } from './picture-clues';
import { isPoseWord, naming, parseName, type PictureName, type Role, ROLES, wordsIn } from './words';

export interface PictureClues extends SourceClues {
  readonly width: number;
  readonly height: number;
  readonly isOpaque: boolean;
  /** Set for a sprite sheet whose frames stand apart. */
  readonly firstFrame?: Cut;
}

export interface Picture extends PictureClues {
  readonly name: string;
}

/** A picture, with how much speaks for each role. */
export interface Weighed extends Picture, PictureName {
  readonly labelWords: readonly (readonly string[])[];
  readonly evidence: Readonly<Record<Role, number>>;
}

/** What each kind of clue is worth at its clearest. */
export const WEIGHTS = { tile: 7, label: 8, name: 5, folder: 4, initial: 3, loader: 2.5 };
const TILES: Readonly<Partial<Record<Role, string>>> = { hero: 'P', floor: '0', wall: '1', gem: 'C', exit: 'E' };
const IN_ORDER = new Intl.Collator('en', { numeric: true });

/** In the order of their names, with numbers by their value. */
export function weigh(pictures: readonly Picture[]): Weighed[] {
  const names = new Set(pictures.map(({ name }) => name));
  const stem = ({ name }: Picture): string => name.replace(/\.\w+$/, '');
  return pictures
    .toSorted((one, other) => IN_ORDER.compare(stem(one), stem(other)))
    .map((picture) => {
      const { words, folders, family } = parseName(picture.name);
      const labelWords = picture.labels.map(wordsIn);
      const loaderWords = picture.loaders.map(wordsIn);
      // `1.xpm` is the wall, unless it is one of a row of digits or frames.
      const isCounted = /(^|\/)[01]\.\w+$/.test(picture.name) && names.has(picture.name.replace(/.(\.\w+)$/, '2$1'));
      const initials = [...(isCounted ? [] : [words]), ...labelWords].flatMap(([first = '', ...rest]) =>
        rest.length === 0 || /[pce]/.test(first) ? [first.toUpperCase()] : [],
      );
      const weightOf = (role: Role): number => {
        const best = (lists: readonly (readonly string[])[]): number =>
          Math.max(0, ...lists.map((list) => naming(list, role)));
        const tile = TILES[role];
        return (
          WEIGHTS.label * best(labelWords) +
          WEIGHTS.name * naming(words, role) +
          WEIGHTS.folder * best(folders.slice(0, 3)) +
          WEIGHTS.loader * best(loaderWords) +
          (tile ? WEIGHTS.tile * (picture.tiles[tile] ?? 0) + WEIGHTS.initial * Number(initials.includes(tile)) : 0)
        );
      };
      const evidence = Object.fromEntries(ROLES.map((role) => [role, weightOf(role)])) as Record<Role, number>;
      const isFramesFolder = folders
        .flat()
        .some((word) => isPoseWord(word) || ROLES.some((role) => naming([word], role) === 1));
      const isTile = /(^|\/)[01]\.\w+$/.test(picture.name) && !isCounted && !isFramesFolder;
      return { ...picture, words, folders, family: isTile ? picture.name : family, labelWords, evidence };
    });
}
