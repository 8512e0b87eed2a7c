import { readFileSync } from 'node:fs';
import { buildLevel } from './puzzle/rules/level';
import { solveBonus } from './puzzle/solver/bonus/solve-bonus';
import { CAMPAIGN } from './shared/campaign';

export const FOLDER = new URL('../../maps/campaign/', import.meta.url);
export const UNHURRIED = { budgetMs: Infinity, now: () => 0 };

/** The campaign's rows, each with its file and the level in it. */
export const MAPS = CAMPAIGN.map((map) => {
  const file = readFileSync(new URL(`${map.id}.ber`, FOLDER), 'utf8');
  const text = file.replace(/^legend:.*\n/, '').trimEnd();
  return { idea: undefined, hard: false, ...map, file, text, rows: text.split('\n') };
});

export const solveText = (text: string) => solveBonus(buildLevel(text.split('\n')), UNHURRIED);

/** Infinity for a map that is proven to have no winning route. */
export function parOf(text: string): number {
  const { winnable, optimal, moves } = solveText(text);
  if (winnable === false) return Infinity;
  if (!optimal) throw new Error(`The solver proved no par for\n${text}`);
  return moves!;
}
