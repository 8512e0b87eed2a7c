import { groupBy, isIdentifier, isString, type Source, type Statement } from './c-source';
import { anyOf, isNumber, isPoseWord, parseName, wordsIn } from './words';

/** What a project's source says of one picture. */
export interface SourceClues {
  /** 1 if the source spells out its path, less if it only builds one like it, and 0 if it never loads it. */
  readonly loaded: number;
  /** The fields, constants and arrays that hold it. */
  readonly labels: readonly string[];
  /** The functions that load it. */
  readonly loaders: readonly string[];
  /** For a map's character, how surely it is drawn with this picture, from 0 to 1. */
  readonly tiles: Readonly<Record<string, number>>;
}

export const NO_CLUES: SourceClues = { loaded: 0, labels: [], loaders: [], tiles: {} };

const BUILT_PATH = 0.7;
/** A name that this share of all things have, such as `game`, tells none from another. */
const COMMON_SHARE = 0.7;
const MOST_LABELS = 12;
const LONGEST_TEXT = 200;
/** Each is compared with every picture's path. */
const MOST_TEXTS = 2000;
/** What a function does says less of a character than the statement that calls it. */
const CALLED_WEIGHT = 0.6;

const isAnyPicture = anyOf('tile img image sprite texture asset map');

interface Mention {
  readonly text: string;
  readonly labels: readonly string[];
  readonly within: string;
}

/** With `img[2]` as a name of its own. */
function namesIn(tokens: readonly string[]): string[] {
  return tokens.flatMap((token, index) => {
    if (!isIdentifier(token)) return [];
    const isIndexed = tokens[index + 1] === '[' && isNumber(tokens[index + 2] ?? '');
    return isIndexed ? [token, `${token}[${tokens[index + 2]}]`] : [token];
  });
}

/** Each string of a statement, with those that stand side by side joined, as C joins them. */
function* mentionsIn({ tokens, within }: Statement, { constants }: Source): Generator<Mention> {
  const stringsOf = (token = ''): string[] =>
    (constants.get(token) ?? [token]).filter(isString).map((string) => string.slice(1, -1));
  const head = tokens.slice(0, Math.max(0, tokens.indexOf('=')));
  const last = tokens.findLastIndex((token) => stringsOf(token).length > 0);
  for (let [index, start] = [0, 0]; index <= last; index++) {
    let texts = stringsOf(tokens[index]);
    if (texts.length === 0) continue;
    if (tokens[index - 1] !== 'define') {
      while (stringsOf(tokens[index + 1]).length > 0) texts = [texts[0]! + stringsOf(tokens[++index])[0]!];
    }
    // MiniLibX's loaders end in where to put the size, which may be any other thing's.
    const takesSize = tokens.some((token) => token.endsWith('_to_image'));
    const own = tokens.slice(start, index >= last && !takesSize ? undefined : index + 1);
    const labels = namesIn([...head, ...own]).filter((name) => !name.startsWith('mlx'));
    for (const text of texts) if (text.length <= LONGEST_TEXT) yield { text, labels, within };
    start = index + 1;
  }
}

/** Finds the pictures that a string is the path of, or the beginning or the format of one. */
function pictureFinder(paths: readonly string[]): (text: string) => { found: readonly string[]; loaded: number } {
  const lowered = paths.map((path) => `/${path.toLowerCase()}`);
  const where = (test: (path: string) => boolean): string[] => paths.filter((_path, index) => test(lowered[index]!));
  return (written) => {
    const text = `/${written.toLowerCase().replace(/^(\.*\/)+/, '')}`;
    const [start = '', ...rest] = text.split(/%\d*[a-z]/);
    const isFile = /[^/]\.(xpm|xpm42|png)$/.test(text);
    if (isFile && rest.length === 0) {
      return { found: where((path) => path.endsWith(text)), loaded: 1 };
    }
    if (start.length < 4 || !(isFile || start.includes('/', 1))) return { found: [], loaded: 0 };
    const end = isFile ? rest.at(-1)! : '';
    const found = where((path) => path.includes(start) && path.endsWith(end));
    // MiniLibX loads XPM, so a PNG beside one is only what it was made from.
    const xpms = found.filter((path) => /\.xpm$/i.test(path));
    return { found: xpms.length > 0 ? xpms : found, loaded: BUILT_PATH };
  };
}

/** What ties a picture to a statement: a whole name, or a word of one. */
function keysOf(names: readonly string[]): Set<string> {
  const words = names.flatMap(wordsIn).filter((word) => !isNumber(word) && !isPoseWord(word) && !isAnyPicture(word));
  return new Set([...names.map((name) => name.toLowerCase()), ...words]);
}

/** For each key, how much it is used where the source deals with each character. */
function tilesByKey({ statements }: Source): Map<string, Map<string, number>> {
  const bodies = groupBy(statements, ({ within, guard }) => (guard.length === 0 ? [within] : []));
  const weights = new Map<string, Map<string, number>>();
  const note = ({ tokens }: Statement, letter: string, weight: number): void => {
    for (const key of keysOf(namesIn(tokens))) {
      const own = weights.get(key) ?? new Map<string, number>();
      weights.set(key, own.set(letter, Math.max(weight, own.get(letter) ?? 0)));
    }
  };
  const followed = new Set<string>();
  for (const statement of statements) {
    const letters = statement.letters.length > 0 ? statement.letters : statement.guard;
    for (const letter of letters) note(statement, letter, 1 / letters.length);
    if (letters.length !== 1) continue;
    for (const name of statement.identifiers.filter((called) => !followed.has(letters[0]! + called))) {
      followed.add(letters[0]! + name);
      for (const inner of bodies.get(name) ?? []) note(inner, letters[0]!, CALLED_WEIGHT);
    }
  }
  return weights;
}

type Loading = Omit<SourceClues, 'tiles'>;

function loadings(source: Source, paths: readonly string[]): Map<string, Loading> {
  const find = pictureFinder(paths);
  const mentions = source.statements.flatMap((statement) => [...mentionsIn(statement, source)]);
  const byText = groupBy(mentions, ({ text }) => (/[/.]/.test(text) && !/\s\S+\s/.test(text) ? [text] : []));
  const all = new Map<string, Loading>();
  for (const [text, its] of [...byText].slice(0, MOST_TEXTS)) {
    const { found, loaded } = find(text);
    const labels = [...new Set(its.flatMap((mention) => mention.labels))].slice(0, 4 * MOST_LABELS);
    const loaders = [...new Set(its.map(({ within }) => within))].slice(0, MOST_LABELS);
    for (const path of found) {
      const before = all.get(path) ?? NO_CLUES;
      all.set(path, {
        loaded: Math.max(loaded, before.loaded),
        labels: [...new Set([...before.labels, ...labels])].slice(0, 4 * MOST_LABELS),
        loaders: [...new Set([...before.loaders, ...loaders])].filter(Boolean).slice(0, MOST_LABELS),
      });
    }
  }
  return all;
}

/** The clues to each picture that the source loads. `paths` are relative to the project. */
export function cluesToPictures(source: Source, paths: readonly string[]): Map<string, SourceClues> {
  const pictures = [...loadings(source, paths)].map(([path, loading]) => {
    const { family, words } = parseName(path);
    return {
      path,
      family,
      ...loading,
      keys: keysOf([...loading.labels, ...words.filter((word) => word.length > 2 && !isAnyPicture(word))]),
    };
  });
  const countFamilies = (some: typeof pictures): number => new Set(some.map(({ family }) => family)).size;
  const spread = new Map([...groupBy(pictures, ({ keys }) => keys)].map(([key, its]) => [key, countFamilies(its)]));
  const common = Math.max(4, COMMON_SHARE * countFamilies(pictures));
  const isTelling = (key: string): boolean => spread.get(key.toLowerCase())! < common;
  const weights = tilesByKey(source);
  return new Map(
    pictures.map(({ path, loaded, labels, loaders, keys }) => {
      const tiles: Record<string, number> = {};
      for (const key of [...keys].filter(isTelling)) {
        const own = [...(weights.get(key) ?? [])];
        const total = own.reduce((sum, [, weight]) => sum + weight, 0);
        for (const [letter, weight] of own) {
          const sureness = (weight * weight) / total / Math.sqrt(spread.get(key)!);
          if (sureness >= 0.1) tiles[letter] = Math.max(tiles[letter] ?? 0, Math.round(100 * sureness) / 100);
        }
      }
      return [path, { loaded, labels: labels.filter(isTelling).slice(0, MOST_LABELS), loaders, tiles }];
    }),
  );
}

/** MiniLibX on Linux has no transparency, so a game may paint one colour behind its sprites and skip it when it draws. */
export function colourKeys({ statements }: Source): Set<number> {
  const isColour = (token = ''): boolean => /^0x[\da-f]{6,8}$/i.test(token);
  const defined = new Map(
    statements.flatMap(({ tokens: [first, name, value] }) => (first === 'define' ? [[name, value]] : [])),
  );
  const compared = statements.flatMap(({ tokens }) =>
    tokens.flatMap((token, index) => (token === '==' || token === '!=' ? tokens.slice(index + 1, index + 5) : [])),
  );
  const named = statements.flatMap(({ tokens, identifiers }) =>
    /transp|trans_|chroma/i.test(identifiers.join()) ? tokens : [],
  );
  const colours = [...compared, ...named].map((token) => defined.get(token) ?? token).filter(isColour);
  // Black is how MiniLibX itself stores `None`.
  return new Set(colours.map((colour) => Number(colour) & 0xffffff).filter((colour) => colour !== 0));
}
