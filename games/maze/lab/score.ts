import { DEFAULT_ROBOT, type Robot, roundSeconds, straightSeconds } from './robot';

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
export function effectiveDistance(halfSteps: number): number {
  return halfSteps > 2 ? halfSteps / 2 + 1 : halfSteps;
}

/** What the best run cost, which is what par is compared with. Null if there was none. */
export function bestRunCost(stats: Pick<Stats, 'best-run-turns' | 'best-run-effective-distance'>): number | null {
  return stats['best-run-turns'] < 0 ? null : stats['best-run-turns'] + stats['best-run-effective-distance'];
}

/** Keeps a mouse's figures as mms does, in half steps, and times its runs. */
export class Scorecard {
  /** How many were completed. */
  runs = 0;
  private total = emptyTally();
  private current = emptyTally();
  private best: Tally | null = null;
  private isRunning = false;
  private penalty = 0;
  /** Of the current run: the half steps since its last turn, and the seconds up to that turn. */
  private clock = { straight: 0, isDiagonal: false, seconds: 0 };
  private fastest = Infinity;

  constructor(private readonly robot: Robot = DEFAULT_ROBOT) {}

  /** Of the fastest completed run. */
  get seconds(): number | null {
    return this.best && roundSeconds(this.fastest);
  }

  get reached(): boolean {
    return this.best !== null;
  }

  get score(): number {
    if (!this.best) return NO_ARRIVAL_SCORE;
    // It is a multiple of 0.05, so rounding loses only the noise of binary fractions.
    return Math.round(100 * (costOf(this.best) + SHARE_OF_TOTAL * costOf(this.total))) / 100;
  }

  beginRun(): void {
    this.current = emptyTally();
    this.clock = { straight: 0, isDiagonal: false, seconds: 0 };
    this.isRunning = true;
    this.add('effective-distance', this.penalty);
    this.penalty = 0;
  }

  completeRun(): void {
    if (!this.isRunning) return;
    if (!this.best || costOf(this.current) < costOf(this.best)) this.best = this.current;
    this.endStraight();
    this.fastest = Math.min(this.fastest, this.clock.seconds);
    this.runs++;
    this.isRunning = false;
  }

  dropRun(): void {
    this.isRunning = false;
  }

  reset(): void {
    this.dropRun();
    this.penalty = RESET_PENALTY;
  }

  countTurn(eighths: number): void {
    this.add('turns', 1);
    this.endStraight();
    this.clock.seconds += Math.abs(eighths) * this.robot.turnSeconds;
  }

  /** The score counts all that was asked for, even if a wall stopped the mouse short. */
  countMove(asked: number, moved: number, isDiagonal: boolean): void {
    this.add('distance', asked);
    this.add('effective-distance', effectiveDistance(asked));
    this.clock.straight += moved;
    this.clock.isDiagonal = isDiagonal;
  }

  stat(name: string): number | undefined {
    const parts = STAT_PARTS.get(name);
    if (!parts) return name === 'score' ? this.score : undefined;
    const tally = parts.span === 'total' ? this.total : parts.span === 'current-run' ? this.current : this.best;
    return tally ? tally[parts.measure] : -1;
  }

  stats(): Stats {
    const stats = [...STAT_PARTS.keys()].map((name) => [name, this.stat(name)]);
    return { score: this.score, ...Object.fromEntries(stats) } as Stats;
  }

  copyFrom(other: Scorecard): void {
    Object.assign(this, other);
    [this.total, this.current, this.clock] = [{ ...other.total }, { ...other.current }, { ...other.clock }];
  }

  private endStraight(): void {
    const { clock } = this;
    clock.seconds += straightSeconds(this.robot, clock.straight, clock.isDiagonal);
    clock.straight = 0;
  }

  private add(measure: Measure, amount: number): void {
    this.total[measure] += amount;
    if (this.isRunning) this.current[measure] += amount;
  }
}
