import { mapSetup } from '../puzzle/rules/revisions';
import type { Legend, Meaning } from './legend';
import { isBonusLevel } from '../shared/pieces';
import { type Letters, openLetters, readUnder } from './letters';
import { routesOf } from '../puzzle/solver/routes';
import type { Budget } from '../puzzle/solver/search/budget';

/** An extra letter is nearly always a danger, so one that nothing explains is taken for one. */
const DANGERS: readonly Meaning[] = ['wanderer', 'patrol-h', 'patrol-v', 'chaser', 'trap'];
/** A map may be no map at all unless a letter is one of these. */
const ESSENTIAL: readonly Meaning[] = ['gem', 'portal'];
const LONGEST_TRY_MS = 400;
/** A guess is tried on a few small maps, and a folder's letters share the tries. */
const JURY = { maps: 4, tiles: 2500, tries: 40 };
const TRY_MS = 30;

/** What a project's source says of a letter: what it may mean, the likeliest first. */
export interface LetterClue {
  readonly meanings: readonly Meaning[];
  readonly isSure: boolean;
}

export type LetterClues = Readonly<Record<string, LetterClue>>;

/** Whether any route wins a valid level, or null if the budget does not tell. */
export function canBeWon(text: string, budgetMs: number, pool?: Budget): boolean | null {
  if (!isBonusLevel(text)) return true;
  return routesOf(mapSetup(text)).solve({ budgetMs: Math.min(budgetMs, LONGEST_TRY_MS), pool, anyRoute: true })
    .winnable;
}

function isOnBorder(letter: string, { written }: Letters): boolean {
  const edges = (row: string, y: number): string => (y % (written.length - 1) === 0 ? row : row[0]! + row.at(-1)!);
  return written.some((row, y) => edges(row, y).includes(letter));
}

function holdersOf(maps: readonly Letters[]): Map<string, Letters[]> {
  const holders = new Map<string, Letters[]>();
  for (const map of maps) {
    for (const letter of openLetters(map)) holders.set(letter, [...(holders.get(letter) ?? []), map]);
  }
  return holders;
}

/** The legend with the fewest obstacles: every letter is floor, unless it has to be something else. */
export function tamestLegend(maps: readonly Letters[], known: Legend): Legend {
  const open = [...holdersOf(maps)].filter(([letter]) => !(letter in known));
  const legend: Record<string, Meaning> = { ...known };
  for (const [letter, holders] of open) {
    // Students keep maps that are broken on purpose, and one of those must not turn a folder's enemies into walls.
    const isWall = 2 * holders.filter((map) => isOnBorder(letter, map)).length >= holders.length;
    legend[letter] = isWall ? 'wall' : 'floor';
  }
  for (const [letter, holders] of open.filter(([candidate]) => legend[candidate] === 'floor')) {
    const makesMap = (meaning: Meaning): boolean =>
      holders.some((map) => readUnder(map, { ...legend, [letter]: meaning }).valid);
    legend[letter] = (['floor', ...ESSENTIAL] as const).find(makesMap) ?? 'floor';
  }
  return legend;
}

function isWonUnder(map: Letters, legend: Legend, budgetMs = TRY_MS): boolean {
  const { valid, rows } = readUnder(map, legend);
  return valid && canBeWon(rows.join('\n'), budgetMs) === true;
}

const tilesOf = ({ written }: Letters): number => written.length * written[0]!.length;

/**
 * Adds to `known` the letters that it lacks. Among the meanings that the clues leave open, a letter gets the first under
 * which the most of its maps are won. It is never made harmless for the sake of a win.
 */
export function guessLegend(maps: readonly Letters[], known: Legend, clues: LetterClues = {}): Legend {
  const tamest = tamestLegend(maps, known);
  const playable = maps.filter((map) => readUnder(map, tamest).valid);
  const holders = [...holdersOf(playable)]
    .filter(([letter]) => !(letter in known))
    .sort(([, one], [, other]) => other.length - one.length);
  const legend = { ...known, ...Object.fromEntries(holders.map(([letter]) => [letter, tamest[letter]!])) };
  const free = holders.filter(([letter]) => legend[letter] === 'floor');
  let tries = JURY.tries;
  for (const [letter, its] of free) {
    const jury = its.filter((map) => tilesOf(map) <= JURY.tiles).slice(0, JURY.maps);
    const meanings = (clues[letter]?.meanings ?? DANGERS).filter((meaning) =>
      its.some((map) => readUnder(map, { ...legend, [letter]: meaning }).valid),
    );
    // Two enemies can wear different pictures only as different kinds.
    const isTaken = (meaning: Meaning): number => Number(letter in clues && Object.values(legend).includes(meaning));
    let best = { meaning: 'floor' as Meaning, wins: -1 };
    for (const meaning of meanings.sort((one, other) => isTaken(one) - isTaken(other))) {
      const isWon = (map: Letters): boolean => tries-- > 0 && isWonUnder(map, { ...legend, [letter]: meaning });
      const wins = meanings.length > 1 ? jury.filter(isWon).length : 0;
      if (wins > best.wins) best = { meaning, wins };
      if (wins === jury.length) break;
    }
    legend[letter] = best.meaning;
  }
  return legend;
}

/** The least change to a legend that is found to make a map winnable: to one letter if that will do, or else to all. */
export function nearestWinningChange(map: Letters, legend: Legend): Legend | null {
  const letters = openLetters(map);
  const changes = [...DANGERS, 'floor' as const].flatMap((meaning) =>
    [...letters.slice(0, JURY.maps).map((letter) => [letter]), ...(letters.length > 1 ? [letters] : [])]
      .map((some) => some.filter((letter) => legend[letter] !== meaning))
      .filter((some) => some.length > 0)
      .map((some): Legend => Object.fromEntries(some.map((letter) => [letter, meaning]))),
  );
  return changes.find((change) => isWonUnder(map, { ...legend, ...change }, 4 * TRY_MS)) ?? null;
}
