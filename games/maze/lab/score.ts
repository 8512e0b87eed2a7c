export const NO_ARRIVAL_SCORE = 2000;
const RESET_PENALTY = 15;
const SHARE_OF_TOTAL = 0.1;

const SPANS = ['total', 'current-run', 'best-run'] as const;
const MEASURES = ['distance', 'turns', 'effective-distance'] as const;
export type Span = (typeof SPANS)[number];
export type Measure = (typeof MEASURES)[number];
/** By the names that `getStat` takes. */
export type Stats = Readonly<Record<'score' | `${Span}-${Measure}`, number>>;

type Tally = Record<Measure, number>;

const STAT_PARTS = new Map(
  SPANS.flatMap((span) => MEASURES.map((measure) => [`${span}-${measure}`, { span, measure }])),
);

function emptyTally(): Tally {
  return { distance: 0, turns: 0, 'effective-distance': 0 };
}

function costOf(tally: Tally): number {
  return tally.turns + tally['effective-distance'];
}

/** A long straight counts for less, as a real mouse gathers speed on it. */
export function effectiveDistance(cells: number): number {
  return cells > 2 ? cells / 2 + 1 : cells;
}

export class Scorecard {
  private readonly total = emptyTally();
  private current = emptyTally();
  private best: Tally | null = null;
  private isRunning = false;
  private penalty = 0;

  get reached(): boolean {
    return this.best !== null;
  }

  get score(): number {
    return this.best ? costOf(this.best) + SHARE_OF_TOTAL * costOf(this.total) : NO_ARRIVAL_SCORE;
  }

  beginRun(): void {
    this.current = emptyTally();
    this.isRunning = true;
    this.add('effective-distance', this.penalty);
    this.penalty = 0;
  }

  completeRun(): void {
    if (this.isRunning && (!this.best || costOf(this.current) < costOf(this.best))) this.best = this.current;
    this.isRunning = false;
  }

  dropRun(): void {
    this.isRunning = false;
  }

  reset(): void {
    this.dropRun();
    this.penalty = RESET_PENALTY;
  }

  countTurn(): void {
    this.add('turns', 1);
  }

  countMove(cells: number): void {
    this.add('distance', cells);
    this.add('effective-distance', effectiveDistance(cells));
  }

  stat(name: string): number | undefined {
    const parts = STAT_PARTS.get(name);
    if (!parts) return name === 'score' ? this.score : undefined;
    const tally = parts.span === 'total' ? this.total : parts.span === 'current-run' ? this.current : this.best;
    if (!tally) return -1;
    return parts.measure === 'distance' ? Math.floor(tally.distance) : tally[parts.measure];
  }

  /** The score is a multiple of 0.025, so three decimals lose only the noise of binary fractions. */
  stats(): Stats {
    const stats = [...STAT_PARTS.keys()].map((name) => [name, this.stat(name)]);
    return { score: Math.round(this.score * 1000) / 1000, ...Object.fromEntries(stats) } as Stats;
  }

  private add(measure: Measure, amount: number): void {
    this.total[measure] += amount;
    if (this.isRunning) this.current[measure] += amount;
  }
}
