import type { Setup } from '../../../../core/game';
import { pick, type Random, seedRandom } from '../../../../core/random';
import { buildLevel } from '../level';
import { bonusSetup } from '../revisions';
import {
  changed,
  type Draft,
  firstDraft,
  PUZZLE_THEMES,
  type PuzzleTheme,
  draftRows,
  withoutSealedFloor,
} from './puzzle-drafts';
import { bestWin, meritOf, needsForethought } from './puzzle-merit';

/** A theme's draft is changed this many times, and then begun again. */
const CHANGES = 400;
/** What a draft gains by stopping the greedy walker. It need not do so all the way up. */
const FORETHOUGHT_MERIT = 30;

interface Judged {
  readonly draft: Draft;
  readonly par: number;
  readonly merit: number;
  readonly stopsWalker: boolean;
}

/** Null for a draft that cannot be won, or has less merit than `least`. */
function judge(rough: Draft, least: number): Judged | null {
  const draft = withoutSealedFloor(rough);
  if (!draft) return null;
  const level = buildLevel(draftRows(draft));
  const { moves } = bestWin(level);
  if (!moves) return null;
  const routeMerit = meritOf(level, moves);
  if (routeMerit + FORETHOUGHT_MERIT < least) return null;
  const stopsWalker = needsForethought(level);
  const merit = routeMerit + (stopsWalker ? FORETHOUGHT_MERIT : 0);
  return merit < least ? null : { draft, par: moves.length, merit, stopsWalker };
}

function isGoodEnough({ merit, stopsWalker }: Judged, theme: PuzzleTheme): boolean {
  return stopsWalker && merit >= theme.merit;
}

/** Takes out each piece that the puzzle is the same without. */
function tidied(start: Judged): Judged {
  return start.draft.reduce((best, piece, tile) => {
    if ('01PCEI'.includes(piece)) return best;
    const goes = (cell: string, at: number): boolean => at === tile || (cell === 'O' && piece === 'O');
    for (const filler of '01') {
      const cells = best.draft.map((cell, at) => (goes(cell, at) ? filler : cell));
      const plainer = judge(cells, 0);
      if (plainer?.stopsWalker && plainer.par === best.par) return plainer;
    }
    return best;
  }, start);
}

function climb(random: Random, theme: PuzzleTheme): Judged {
  let best: Judged | null = null;
  while (!best) best = judge(firstDraft(random, theme), 0);
  for (let change = 0; change < CHANGES && !isGoodEnough(best, theme); change++) {
    best = judge(changed(random, best.draft, theme), best.merit) ?? best;
  }
  return best;
}

/**
 * A small room that stops the greedy walker and can be won, both by a search under the real rules. It is found by
 * changing a draft tile by tile and keeping each change that leaves no less to work out. A challenge code holds only the
 * key, so the puzzles never change.
 */
export function randomPuzzle(key: string): string {
  const random = seedRandom(key, 'so_long puzzle');
  const theme = pick(random, PUZZLE_THEMES);
  for (;;) {
    const climbed = climb(random, theme);
    if (!isGoodEnough(climbed, theme)) continue;
    const rows = draftRows(tidied(climbed).draft).join('\n');
    // A key that only stands in a box's way would send the player looking for its gate.
    if (rows.includes('K') === rows.includes('G')) return rows;
  }
}

/** A puzzle takes a moment to make, and its result screen asks for it again, for the challenge code. */
let latest: { readonly key: string; readonly level: string } | undefined;

export function randomPuzzleSetup(key: string, keyChosen: boolean): Setup {
  if (latest?.key !== key) latest = { key, level: randomPuzzle(key) };
  return { ...bonusSetup(latest.level), settings: { puzzle: true }, key, keyChosen };
}
