import { isPiece, type PieceName, PIECES, SKIN_PARTS, type SkinPart } from '../shared/pieces';

/** How words for each part begin, in the languages of 42's campuses. A lone character is the tile's own. */
const WORDS: Readonly<Record<Exclude<SkinPart, PieceName>, string>> = {
  hero: 'p player hero character char perso jogador joueur jugador giocatore spieler igrok игрок геро',
  floor: '0 floor ground grass background bg empty space tile sand chao piso sol suelo fond fundo boden пол фон',
  wall: '1 wall tree rock brick block stone border obstacle parede mur pared wand стен',
  gem: 'c collect colect colet coin gem item diamond food treasure moeda moneda монет',
  exit: 'e exit door saida sortie salida porta porte puerta uscita ausgang выход двер',
};

/** One picture may serve parts that it fits this nearly as well, as an enemy's does. */
const CLOSE_ENOUGH = 3;

/** Of an animation's frames or a hero's sides, the one to stand still with. */
const AT_REST = /^(front|down|idle|stand|close|closed|0+|0*1)$/;
const IN_MOTION = /^(back|up|left|open|opened|dead|death|die|win|attack|corner|on)$/;

function wordsIn(text: string): string[] {
  const spaced = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** How surely a path names the part: 0 for not at all. Its first word counts most, and then its folder. */
function likeness(path: string, part: SkinPart): number {
  const [file = '', folder = ''] = path
    .replace(/\.\w+$/, '')
    .split('/')
    .reverse();
  const own = wordsIn(file);
  const stems = (isPiece(part) ? PIECES[part].words : WORDS[part]).split(' ');
  // A short word must match whole, or "sol" would be found in "soldier", and "porta" in "portal".
  const fits = (word: string, stem: string): boolean =>
    word === stem || word === `${stem}s` || (stem.length > 3 && word.startsWith(stem) && !word.startsWith('portal'));
  const stemIn = (words: readonly string[]): number =>
    stems.findIndex((stem) => stem.length > 1 && words.some((word) => fits(word, stem)));
  // A frame of an animation is often named by its folder alone.
  const isFrame = own.every((word) => /^(\d+|right)$/.test(word) || AT_REST.test(word) || IN_MOTION.test(word));
  const clues = [own, isFrame ? wordsIn(folder) : [], own.slice(0, 1)].map(stemIn);
  const isTile = own.length === 1 && own[0] === stems[0];
  const weight = isTile ? 1 : clues.findLastIndex((found) => found >= 0) + 1;
  const stem = isTile ? 0 : clues[weight - 1]!;
  if (weight === 0) return 0;
  const pose = Number(own.some((word) => AT_REST.test(word))) - Number(own.some((word) => IN_MOTION.test(word)));
  return 100 * weight + 10 * pose - 8 * own.length - stem + 50;
}

/** Picks a picture for each part that some path seems to name. A picture goes to the part that it fits best. */
export function guessSkin(paths: readonly string[]): Partial<Record<SkinPart, string>> {
  const scored = paths.map((path) => ({ path, scores: SKIN_PARTS.map((part) => likeness(path, part)) }));
  return Object.fromEntries(
    SKIN_PARTS.flatMap((part, place) => {
      const fitting = scored.filter(
        ({ scores }) => scores[place]! > 0 && scores[place]! >= Math.max(...scores) - CLOSE_ENOUGH,
      );
      const best = fitting.sort((one, other) => other.scores[place]! - one.scores[place]!)[0];
      return best ? [[part, best.path]] : [];
    }),
  );
}
