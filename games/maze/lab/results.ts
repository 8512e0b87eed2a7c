import type { RunEnd } from './command-source';
import type { Mouse } from './mouse';
import type { Par } from './par';
import { bestRunCost, type Stats } from './score';

/** How one bot did in one maze. */
export type MazeResult = RunEnd &
  Par &
  Stats & { readonly reached: boolean; readonly crashes: number; readonly seconds: number | null };

/** What results are ranked by. */
export type Ranked = Pick<
  MazeResult,
  'reached' | 'score' | 'crashes' | 'ended' | 'status' | 'par' | 'best-run-turns' | 'best-run-effective-distance'
>;

export function resultOf({ card, crashes }: Mouse, end: RunEnd, { par, parSeconds }: Par): MazeResult {
  return { reached: card.reached, crashes, ...end, par, seconds: card.seconds, parSeconds, ...card.stats() };
}

export type Failure = 'failed' | 'missed' | 'crashed' | 'status';

/** The gravest thing that went wrong. A goal that cannot be reached is not missed. */
export function failureOf({ ended, reached, par, crashes, status }: Ranked): Failure | undefined {
  if (ended === 'failed') return 'failed';
  if (!reached && par !== null) return 'missed';
  return crashes > 0 ? 'crashed' : status ? 'status' : undefined;
}

/** The best run's cost over par: 1 is perfect. Null without a run. */
export function overPar(result: Ranked): number | null {
  const cost = bestRunCost(result);
  return cost === null || !result.par ? null : cost / result.par;
}

/** Orders failures before the rest, and those by how far they are from par. */
export function worstFirst(one: Ranked, other: Ranked): number {
  const gravity = (result: Ranked): number =>
    [undefined, 'status', 'crashed', 'missed', 'failed'].indexOf(failureOf(result));
  return gravity(other) - gravity(one) || (overPar(other) ?? 0) - (overPar(one) ?? 0);
}

/** Negative if it got better. Arriving is better than not, although a long search can score above 2000. */
export function changeOf(now: Pick<Ranked, 'reached' | 'score'>, before: typeof now): number {
  return Number(before.reached) - Number(now.reached) || Math.sign(now.score - before.score);
}

export interface Summary {
  /** The mazes whose goal can be reached. */
  readonly solvable: number;
  readonly solved: number;
  readonly crashes: number;
  /** These two are means over the solved mazes. */
  readonly score: number | null;
  readonly overPar: number | null;
}

function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value) / values.length;
}

export function summarise(results: readonly Ranked[]): Summary {
  const solved = results.filter(({ reached }) => reached);
  return {
    solvable: results.filter(({ par }) => par !== null).length,
    solved: solved.length,
    crashes: results.reduce((sum, { crashes }) => sum + crashes, 0),
    score: mean(solved.map(({ score }) => score)),
    overPar: mean(solved.flatMap((result) => overPar(result) ?? [])),
  };
}
