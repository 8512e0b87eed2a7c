import type { SkinPart } from '../shared/pieces';
import { cutName, MOST_FRAMES, type Outfit, type Pose } from '../shared/skin-slots';
import { groupBy } from './c-source';
import { type Weighed, WEIGHTS } from './evidence';
import { anyOf, isDead, isIdle, isOffMap, isOpen, ROLES } from './words';

const FACINGS = [
  ['left', anyOf('left west esquerda gauche izquierda reverse rev flip-'), anyOf('l')],
  ['right', anyOf('right east direita droite derecha'), anyOf('r')],
  ['up', anyOf('up back north top cima haut dos arriba'), anyOf('u b')],
  ['down', anyOf('down front south face bottom baixo bas abajo'), anyOf('d f')],
] as const;

/** A whole word decides before a lone letter does, and a file's name before the source's name for it. */
export function facingOf({ words, folders, labelWords }: Weighed): (typeof FACINGS)[number][0] | undefined {
  const labels = labelWords.flat();
  for (const [list, test] of [
    [words, 1],
    [folders[0] ?? [], 1],
    [labels, 1],
    [words, 2],
    [labels, 2],
  ] as const) {
    const found = FACINGS.filter((facing) => list.some(facing[test]));
    if (found.length === 1) return found[0]![0];
  }
  return undefined;
}

const ROWS = {
  top: /^(top|up|upper|north|[tu][lrc]?|[lr][tu])$/,
  bottom: /^(bot|bottom|down|lower|south|[bd][lrc]?|[lr][bd])$/,
};
const COLUMNS = { left: /^(left|west|[tubdm]?l|l[tubd])$/, right: /^(right|east|[tubdm]?r|r[tubd])$/ };

/** Where on the map's border a wall's picture belongs. The source's name decides, since it tells where it is drawn. */
export function edgeOf({ words, labelWords }: Weighed): Pose | undefined {
  const edgeIn = (list: readonly string[]): string =>
    [ROWS, COLUMNS]
      .flatMap((sides) => Object.entries(sides).find(([, test]) => list.some((word) => test.test(word)))?.[0] ?? [])
      .join('-');
  return ((edgeIn(labelWords.flat()) || edgeIn(words)) as Pose) || undefined;
}

export const ownWords = ({ words, folders, labelWords }: Weighed): string[] => [
  ...words,
  ...(folders[0] ?? []),
  ...labelWords.flat(),
];

function poseOf(picture: Weighed, part: SkinPart): Pose {
  const words = ownWords(picture);
  if (part === 'wall') return edgeOf(picture) ?? 'inner';
  if (part === 'exit') return words.some(isOpen) ? 'open' : 'any';
  if (words.some(isDead)) return 'dead';
  const facing = facingOf(picture);
  if (!words.some(isIdle)) return facing ?? 'any';
  return facing ? `idle-${facing}` : 'idle';
}

/** The other sides and frames of a picture. A game has one hero, wall and exit, so those may be named in any way. */
function relativesOf(main: Weighed, part: SkinPart, pictures: readonly Weighed[]): Weighed[] {
  const used = new Set(pictures.flatMap(({ family, loaded }) => (loaded > 0 ? [family] : [])));
  const isSamePart = ({ evidence, family, folders }: Weighed): boolean =>
    (part === 'hero' || part === 'wall' || part === 'exit') &&
    evidence[part] >= Math.max(WEIGHTS.initial, ...Object.values(evidence)) &&
    used.has(family) === used.has(main.family) &&
    String(folders.slice(1).at(-1)) === String(main.folders.slice(1).at(-1));
  const isSomethingElse = ({ evidence }: Weighed): boolean =>
    ROLES.some(
      (role) => evidence[role] - main.evidence[role] >= WEIGHTS.label && main.evidence[role] < WEIGHTS.initial,
    );
  const kin = pictures.filter(
    (other) =>
      other === main ||
      (Math.abs(other.height - main.height) <= main.height / 4 &&
        !other.words.some((word) => isOffMap(word) && !main.words.includes(word)) &&
        ((other.family === main.family && !isSomethingElse(other)) || isSamePart(other))),
  );
  // Where the source spells out several of them, it does not use the others.
  const spelt = kin.filter(({ loaded }) => loaded === 1);
  const digitless = (name: string): string => name.replace(/\d+/g, '');
  const counts = groupBy(spelt, ({ name }) => [digitless(name)]);
  return kin.filter(
    (other) =>
      other === main || other.loaded > 0 || main.loaded === 0 || counts.get(digitless(other.name))?.length === 1,
  );
}

/** A strip of square frames gives them all, and another sheet its first. A whole window's backdrop gives one colour. */
function framesOf({ name, width, height, firstFrame }: Weighed, part: SkinPart): string[] {
  if (part === 'floor' && width > 1.3 * height) return [cutName(name, [width >> 1, height >> 1, 1, 1])];
  if (width === height || width % height !== 0) return [firstFrame ? cutName(name, firstFrame) : name];
  return Array.from({ length: Math.min(MOST_FRAMES, width / height) }, (_, index) =>
    cutName(name, [index * height, 0, height, height]),
  );
}

/** All that goes with a part's main picture: its sides, its frames, an exit's open state, a wall's edges. */
export function outfitOf(main: Weighed, part: SkinPart, pictures: readonly Weighed[]): Outfit<string> {
  const first = framesOf(main, part)[0]!;
  if (part === 'floor' || part === 'ice') return { main: first, poses: {} };
  const poses: Partial<Record<Pose, string[]>> = {};
  for (const [pose, its] of groupBy(relativesOf(main, part, pictures), (picture) => [poseOf(picture, part)])) {
    const { family } =
      its.find((picture) => picture.family === main.family) ??
      its.toSorted((one, other) => one.name.length - other.name.length)[0]!;
    const frames = its.filter((picture) => picture.family === family).flatMap((picture) => framesOf(picture, part));
    poses[pose as Pose] = frames.slice(0, part === 'wall' ? 1 : MOST_FRAMES);
  }
  if (part === 'wall' && !edgeOf(main)) delete poses.inner;
  if (part === 'exit') {
    // Numbered pictures of an exit go from shut to open.
    const open = poses.open ?? poses.any?.slice(poses.any.indexOf(first) + 1).slice(-1) ?? [];
    return { main: first, poses: open.some((frame) => frame !== first) ? { open } : {} };
  }
  const isAlone = Object.values(poses).flat().length === 1 && !facingOf(main);
  return { main: first, poses: isAlone ? {} : poses };
}
