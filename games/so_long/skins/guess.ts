import type { Legend } from '../ber/legend';
import { isPiece, PIECE_NAMES, PIECES, type SkinPart } from '../shared/pieces';
import type { Outfit } from '../shared/skin-slots';
import { groupBy } from './c-source';
import { type Picture, weigh, type Weighed, WEIGHTS } from './evidence';
import { edgeOf, facingOf, outfitOf, ownWords } from './outfit';
import { isDead, isIdle, isOffMap, isOpen, type Role, wordsIn } from './words';

export interface PartGuess extends Outfit<string> {
  readonly isSure: boolean;
}

export type SkinGuess = Partial<Record<SkinPart, PartGuess>>;

const BASIC = ['hero', 'floor', 'wall', 'gem', 'exit'] as const;
const ENEMIES = PIECE_NAMES.filter((name) => PIECES[name].enemy);
/** Evidence below the first is no guess, and a score below the second is a doubtful one. */
const [LEAST_EVIDENCE, SURE_SCORE] = [1.5, 4];
const LOADED_WORTH = 5;
const MANY_LABELS = 6;

/** A part to find a picture for. `letters` are the maps' characters that mean it. */
interface Wanted {
  readonly part: SkinPart;
  readonly letters: readonly string[];
}

function evidenceFor({ evidence, tiles, words }: Weighed, { part, letters }: Wanted): number {
  const drawn = WEIGHTS.tile * Math.max(0, ...letters.map((letter) => tiles[letter] ?? 0));
  if (part !== 'trap' && !(isPiece(part) && PIECES[part].enemy)) return evidence[part as Role] + drawn;
  // Their enemy may be our trap, since it stands still, and their trap may move.
  const [own, other] =
    part === 'trap' ? [evidence.trap, letters.length > 0 ? evidence.enemy : 0] : [evidence.enemy, evidence.trap];
  return Math.max(own, 0.8 * other) + drawn + Number(words.includes(part));
}

/** The most that speaks for a picture being something else. */
function rivalry({ evidence }: Weighed, part: SkinPart): number {
  const basic = BASIC.filter((role) => role !== part).map((role) => evidence[role]);
  return Math.max(...basic, ...(isPiece(part) ? [] : [evidence.enemy, evidence.trap]));
}

const costOf = (faults: readonly (readonly [applies: boolean, cost: number])[]): number =>
  faults.reduce((sum, [applies, cost]) => sum + (applies ? cost : 0), 0);

/** How ill a picture's state and shape suit each part, whatever it shows. `side` is the usual picture's. */
function unfitness(picture: Weighed, side: number): (part: SkinPart) => number {
  const { width, height, isOpaque, words, folders, loaders } = picture;
  // A picture may be loaded once for its own part, and again as a filler for something else.
  const all = picture.labels.length > MANY_LABELS ? [...words, ...(folders[0] ?? [])] : ownWords(picture);
  const facing = facingOf(picture);
  const [hasEdge, showsOpen] = [edgeOf(picture) !== undefined, all.some(isOpen)];
  const always = costOf([
    [true, 0.1 * words.length],
    [[...words, ...folders.flat()].some(isOffMap), 6],
    [all.some(isOffMap), 2],
    [loaders.length > 0 && loaders.every((loader) => wordsIn(loader).some(isOffMap)), 2],
    [all.some(isDead), 8],
    [height > 3 * side || height < side / 3, 3],
    [width > 1.5 * height || height > 2 * width, 1.5],
    [!all.some(isIdle), 0.5],
  ]);
  return (part) => {
    const isGround = part === 'floor' || part === 'wall';
    return costOf([
      [true, always],
      [part === 'floor' && !isOpaque, 2],
      [part === 'exit' && showsOpen, 3],
      [isGround && hasEdge, 2],
      [!isGround && facing !== 'down', 0.3],
      [!isGround && (facing === 'up' || facing === 'left'), 0.6],
    ]);
  };
}

/** For a part that nothing names: a hero or an enemy has sides or frames, the ground is opaque, and a gem is not. */
function likeness(picture: Weighed, part: SkinPart, family: { size: number; sides: number }): number {
  if (part === 'floor' || part === 'wall') return picture.isOpaque && family.size < 5 ? 1 : 0;
  if (part === 'gem' || part === 'exit') return picture.isOpaque ? 0.5 : 1;
  return Math.min(3, family.sides) - 0.5 + Math.min(1, family.size / 20);
}

function wantedFor(legend: Legend, pictures: readonly Picture[]): Wanted[] {
  // A letter that the source does not draw is from a map that was broken on purpose, and has no picture of its own.
  const drawn = Object.keys(legend).filter((letter) => pictures.some(({ tiles }) => letter in tiles));
  const lettersOf = (part: SkinPart): string[] =>
    (drawn.length > 0 ? drawn : Object.keys(legend).slice(0, 1)).filter((letter) => legend[letter] === part);
  const named = PIECE_NAMES.map((part) => ({ part, letters: lettersOf(part) })).filter(
    ({ letters }) => letters.length > 0,
  );
  const hasDanger = named.some(({ part }) => part === 'trap' || PIECES[part].enemy);
  // A game may place its enemies itself, with no letter.
  const unnamed = hasDanger ? [] : [{ part: 'wanderer', letters: [] } as const];
  return [...BASIC.map((part) => ({ part, letters: [] })), ...named, ...unnamed];
}

type Choice = { readonly picture: Weighed; readonly isSure: boolean };

/** Gives out the clearest matches first, and each thing to one part unless the source says otherwise. */
function choose(pictures: readonly Weighed[], wanted: readonly Wanted[]): Map<SkinPart, Choice> {
  const loaded = pictures.filter((picture) => picture.loaded > 0);
  const sides = (loaded.length > 0 ? loaded : pictures).map(({ height }) => height).sort((one, other) => one - other);
  const side = sides[sides.length >> 1] ?? 0;
  const families = new Map(
    [...groupBy(pictures, ({ family }) => [family])].map(([family, its]) => [
      family,
      { size: its.length, sides: new Set(its.map(facingOf)).size },
    ]),
  );
  const costs = pictures.map((picture) => unfitness(picture, side));
  const matches = wanted.flatMap((want) =>
    pictures.flatMap((picture, index) => {
      const evidence = evidenceFor(picture, want);
      const isNamed = evidence >= LEAST_EVIDENCE;
      const mayStandIn = picture.loaded > 0 && (!isPiece(want.part) || want.letters.length > 0);
      if (!isNamed && !mayStandIn) return [];
      const worth = isNamed ? evidence : evidence + likeness(picture, want.part, families.get(picture.family)!) / 2 - 2;
      const score = worth - rivalry(picture, want.part) / 2 - costs[index]!(want.part);
      return [{ part: want.part, picture, evidence, score, rank: score + LOADED_WORTH * picture.loaded }];
    }),
  );
  const chosen = new Map<SkinPart, Choice>();
  for (const { part, picture, evidence, score, rank } of matches.sort((one, other) => other.rank - one.rank)) {
    if (chosen.has(part) || rank <= 0) continue;
    const isTaken = [...chosen.values()].some((other) => other.picture.family === picture.family);
    // Pictures that are only numbered, such as `img1` and `img2`, may be different things.
    const isOwn = evidence >= WEIGHTS.folder && evidence > 2 * rivalry(picture, part);
    if (!isTaken || isOwn || evidence >= WEIGHTS.label) chosen.set(part, { picture, isSure: score >= SURE_SCORE });
  }
  return chosen;
}

/** Picks the pictures for each part, from their names, their shapes and what the source says of them. */
export function guessSkin(pictures: readonly Picture[], legend: Legend): SkinGuess {
  const weighed = weigh(pictures);
  const chosen = choose(weighed, wantedFor(legend, pictures));
  // The pieces that no letter means yet, for a map with a legend line or one that is drawn later.
  const taken = new Set([...chosen.values()].map(({ picture }) => picture.family));
  const spare = weighed.filter(({ family }) => !taken.has(family));
  const others = PIECE_NAMES.filter((part) => !chosen.has(part) && !PIECES[part].enemy);
  for (const [part, choice] of choose(
    spare,
    others.map((part) => ({ part, letters: [] })),
  ))
    chosen.set(part, choice);
  const dangers = [...ENEMIES, ...(Object.values(legend).includes('trap') ? (['trap'] as const) : [])];
  const enemy = dangers.map((part) => chosen.get(part)).find(Boolean);
  for (const part of dangers) if (enemy && !chosen.has(part)) chosen.set(part, enemy);
  return Object.fromEntries(
    [...chosen].map(([part, { picture, isSure }]) => {
      const outfit = outfitOf(picture, part, weighed);
      return [part, { ...outfit, isSure: isSure && outfit.main === picture.name }];
    }),
  );
}

/** The outfit for a picture that the player chose. A frame of a sheet stands alone. */
export function chosenOutfit(name: string, part: SkinPart, pictures: readonly Picture[]): Outfit<string> {
  const weighed = weigh(pictures);
  const main = weighed.find((picture) => picture.name === name);
  return main ? outfitOf(main, part, weighed) : { main: name, poses: {} };
}
