import { mapSetup } from '../puzzle/rules/revisions';
import type { Legend, Meaning } from './legend';
import { isBonusLevel } from '../shared/pieces';
import { type Letters, openLetters, readUnder } from './letters';
import { routesOf } from '../puzzle/solver/routes';

const LIVELIEST_FIRST: readonly Meaning[] = ['wanderer', 'patrol-h', 'patrol-v', 'chaser', 'trap', 'box', 'ice'];
/** A map may be no map at all unless a letter is one of these. */
const ESSENTIAL: readonly Meaning[] = ['gem', 'portal'];
const LONGEST_TRY_MS = 400;

export interface Budget {
  readonly budgetMs: number;
  readonly now: () => number;
}

/** Whether any route wins a valid level, or null if the budget does not tell. It stops at the first route. */
export function canBeWon(text: string, { budgetMs, now }: Budget): boolean | null {
  if (!isBonusLevel(text)) return true;
  if (budgetMs <= 0) return null;
  let found = false;
  return routesOf(mapSetup(text)).solve({
    budgetMs: Math.min(budgetMs, LONGEST_TRY_MS),
    now: () => (found ? Infinity : now()),
    onProgress: () => void (found = true),
  }).winnable;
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

/**
 * Adds to `known` the letters that it lacks. It starts from the tamest reading, and gives each letter in turn the
 * liveliest meaning under which all its maps are still won. So a budget that runs out costs liveliness, never a win.
 */
export function guessLegend(maps: readonly Letters[], known: Legend, { budgetMs, now }: Budget): Legend {
  const deadline = now() + budgetMs;
  const tamest = tamestLegend(maps, known);
  const playable = maps.filter((map) => readUnder(map, tamest).valid);
  const holders = [...holdersOf(playable)].filter(([letter]) => !(letter in known));
  let legend: Legend = { ...known, ...Object.fromEntries(holders.map(([letter]) => [letter, tamest[letter]!])) };

  const wins = (map: Letters, candidate: Legend, until: number): boolean | null => {
    const { valid, rows } = readUnder(map, candidate);
    // One hard map must leave time for the other meanings.
    return valid && canBeWon(rows.join('\n'), { budgetMs: (until - now()) / 3, now });
  };
  const free = holders.filter(([letter]) => legend[letter] === 'floor');
  const lost = new Set(free.length > 0 ? playable.filter((map) => wins(map, legend, deadline) === false) : []);
  let shares = free.reduce((sum, [, its]) => sum + its.length, 0);
  for (const [letter, its] of free.sort(([, one], [, other]) => one.length - other.length)) {
    const until = now() + ((deadline - now()) * its.length) / shares;
    shares -= its.length;
    const jury = its.filter((map) => !lost.has(map));
    for (const meaning of LIVELIEST_FIRST) {
      if (now() >= until) break;
      const candidate = { ...legend, [letter]: meaning };
      const objector = jury.findIndex((map) => !wins(map, candidate, until));
      if (objector < 0) {
        legend = candidate;
        break;
      }
      // The map that failed is the likeliest to fail again, so it is tried first.
      jury.unshift(...jury.splice(objector, 1));
    }
  }
  return legend;
}
