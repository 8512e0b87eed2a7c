import type { LetterClue, LetterClues } from '../ber/guess-legend';
import { isExtraCharacter, type Meaning } from '../ber/legend';
import { groupBy, type Source, type Statement } from './c-source';
import { anyOf, isDead, naming, type Role, wordsIn } from './words';

const HARMLESS = ['ice', 'key', 'gate', 'box', 'portal', 'wall', 'floor', 'gem'] as const;
const NEARBY: readonly Role[] = ['wall', 'floor', 'gem'];
/** A place that is worked out from itself: `.x ++`, `.y -= 1` or `.pos = next(enemy.pos)`. */
const STEP = /(?:\.|->) ((?:\w+_)?(?:[xy]|pos|row|col)) (?:\+ [+=]|- [-=]|= .*(?:\.|->) \1\b)/;
const isLoss = anyOf('lose lost loss over gameover kill- killed defeat- caught died damage');
const isMotion = anyOf(
  'move moving movement mov patrol- chas- follow- wander- walk- roam- hunt- dir direction ai path',
);
const isChase = anyOf('chas- follow- hunt- pursu- bfs astar');
/** A flood fill marks the tiles that it has seen with letters of its own. */
const isFill = anyOf('flood- fill dfs check- valid- path- pars- read init copy');

/** A constant that stands for a letter says more than a name that is used beside it. */
const CONSTANT_WEIGHT = 4;

function strengthIn(names: readonly (readonly string[])[], role: Role): number {
  return names.reduce((sum, words) => sum + naming(words, role), 0);
}

/** Whether a statement puts the letter on another tile of the map. */
function isWritten({ tokens, within }: Statement, letter: string, { constants }: Source): boolean {
  const [sign, value = ''] = tokens.slice(-2);
  const isLetter = (constants.get(value) ?? [value]).includes(`'${letter}'`);
  return isLetter && sign === '=' && tokens.includes('[') && within !== '' && !wordsIn(within).some(isFill);
}

/** The kinds of enemy that the source's functions speak of, the likeliest first. None if its enemies stand still. */
function motionsOf(
  letter: string,
  uses: readonly Statement[],
  source: Source,
  isOwnWord: (word: string) => boolean,
): Meaning[] {
  const functions = [...new Set(source.statements.map(({ within }) => within))].map(wordsIn);
  const movers = functions.filter((words) => words.some(isOwnWord) && words.some(isMotion)).flat();
  const namesEnemy = (names: readonly string[]): boolean => wordsIn(names.join(' ')).some(isOwnWord);
  const isStepped = ({ tokens, identifiers, within }: Statement): boolean =>
    STEP.test(tokens.join(' ')) &&
    !wordsIn(within).some(isFill) &&
    namesEnemy(identifiers.slice(0, 2)) &&
    (!/[\w\]] = /.test(tokens.join(' ')) || namesEnemy(tokens.slice(tokens.indexOf('='))));
  if (movers.length === 0 && !uses.some((use) => isWritten(use, letter, source)) && !source.statements.some(isStepped))
    return [];
  if (movers.some(isChase)) return ['chaser', 'wanderer', 'patrol-h', 'patrol-v'];
  if (movers.some(anyOf('patrol-'))) return ['patrol-h', 'patrol-v', 'wanderer', 'chaser'];
  return ['wanderer', 'patrol-h', 'patrol-v', 'chaser'];
}

function namesOf(letter: string, { constants }: Source): string[] {
  return [...constants].flatMap(([name, values]) => (values.includes(`'${letter}'`) ? [name] : []));
}

function clueTo(letter: string, uses: readonly Statement[], source: Source): LetterClue | undefined {
  const alone = uses.filter(({ letters, guard }) => (letters.includes(letter) ? letters : guard).length <= 2);
  const constants = namesOf(letter, source).map(wordsIn);
  const names = [...new Set(alone.flatMap(({ identifiers, within }) => [...identifiers, within]))].map(wordsIn);
  const said = alone.flatMap(({ tokens }) => tokens.flatMap(wordsIn));
  const strength = (role: Role): number => CONSTANT_WEIGHT * strengthIn(constants, role) + strengthIn(names, role);
  const danger = strength('enemy') + strength('trap') + Number(said.some((word) => isLoss(word) || isDead(word)));
  const [likeliest = 'floor'] = HARMLESS.toSorted((one, other) => strength(other) - strength(one));
  const harmless = strength(likeliest) >= 1 && strength(likeliest) > 2 * danger;
  const isNamed = strengthIn(constants, likeliest) > 0;
  // Code about any letter names the floor, the walls and the gems nearby, so those words prove little.
  if (harmless && (isNamed || !NEARBY.includes(likeliest))) return { meanings: [likeliest], isSure: isNamed };

  const ownWords = new Set(
    [...constants, ...names].flat().filter((word) => naming([word], 'enemy') + naming([word], 'trap') > 0),
  );
  const isTrap = strength('trap') > strength('enemy');
  const isOwnWord = (word: string): boolean =>
    ownWords.has(word.replace(/s$/, '')) || ownWords.has(word) || (!isTrap && naming([word], 'enemy') === 1);
  const motions = motionsOf(letter, uses, source, isOwnWord);
  if (motions.length > 0 && (danger > 0 || !harmless || uses.some((use) => isWritten(use, letter, source))))
    return { meanings: motions, isSure: danger > 0 };
  if (harmless && danger === 0) return { meanings: [likeliest], isSure: false };
  return alone.length > 0 ? { meanings: ['trap'], isSure: danger > 0 } : undefined;
}

/** What the source says of each extra character that it deals with. */
export function cluesToLetters(source: Source): LetterClues {
  const uses = groupBy(
    source.statements,
    ({ letters, guard }) => new Set([...letters, ...guard].filter(isExtraCharacter)),
  );
  return Object.fromEntries(
    [...uses].flatMap(([letter, its]) => {
      const clue = clueTo(letter, its, source);
      return clue ? [[letter, clue]] : [];
    }),
  );
}
