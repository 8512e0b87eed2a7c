import type { Level } from '../../rules/level';
import { playTurn, type Situation, STAY, takeBack, type Turn } from '../../rules/turn';
import { FAR } from './distances';
import type { Estimate } from './estimates';
import { MOVE_LETTERS, MOVES } from '../../rules/route';
import { Situations } from './situations';

/** The clock is read once for this many situations. */
const CLOCK_EVERY = 64;

/** Plays each move from a stored situation. Returns a winning move's letter, if there is one. */
function expand(level: Level, seen: Situations, id: number, visit: (played: Turn) => void): string | undefined {
  const { current } = seen;
  seen.load(id);
  for (const move of MOVES) {
    if (move === STAY && level.enemies.length === 0) continue;
    const played = playTurn(level, current, move);
    if (!played) continue;
    const { fate } = current;
    if (fate === 'playing') visit(played);
    takeBack(current, played);
    if (fate === 'won') return MOVE_LETTERS[move];
  }
  return undefined;
}

/** A* search, which can be paused and resumed. Its estimate must be a bound that no move lowers by more than one. */
export class BestFirst {
  /** No route is shorter. `FAR` or more once none is left to try. */
  bound: number;
  /** A shortest one, once it is found. */
  route: string | undefined;
  private readonly seen: Situations;
  private readonly depths = [0];
  /** By the estimated length of the whole route: pairs of a situation and the depth at which it was queued. */
  private readonly queues: (number[] | undefined)[] = [];

  constructor(
    private readonly level: Level,
    from: Situation,
    private readonly estimate: Estimate,
  ) {
    this.seen = new Situations(level, from);
    this.bound = estimate(from);
    if (this.bound < FAR) this.queues[this.bound] = [0, 0];
  }

  get isFull(): boolean {
    return this.seen.isFull;
  }

  /** Stops early at a route, or when the bound reaches `enough`. */
  advance(steps: number, enough: number, expired: () => boolean): void {
    const { seen, depths, queues } = this;
    for (let step = 0; step < steps && this.bound < Math.min(enough, FAR) && !seen.isFull; step++) {
      if (step % CLOCK_EVERY === 0 && expired()) return;
      const queue = queues[this.bound];
      if (!queue?.length) {
        queues[this.bound] = undefined;
        this.bound = this.bound + 1 < queues.length ? this.bound + 1 : FAR;
        continue;
      }
      const [depth, id] = [queue.pop()!, queue.pop()!];
      if (depth > depths[id]!) continue;
      const winning = expand(this.level, seen, id, (played) => {
        const total = depth + 1 + this.estimate(seen.current);
        if (total >= FAR) return;
        const next = seen.add(id, played);
        if (depth + 1 >= (depths[next] ?? FAR)) return;
        depths[next] = depth + 1;
        seen.link(next, id, played.move);
        (queues[total] ??= []).push(next, depth + 1);
      });
      if (winning) return void (this.route = seen.routeTo(id) + winning);
    }
  }
}

interface BeamOptions {
  readonly width: number;
  readonly estimate: Estimate;
  /** Only a shorter route is of use. */
  readonly limit: number;
  readonly expired: () => boolean;
}

/** Goes move by move, keeping only the most promising situations. Returns a route if it finds one, and its effort. */
export function beamSearch(
  level: Level,
  from: Situation,
  { width, estimate, limit, expired }: BeamOptions,
): { route?: string; steps: number } {
  const seen = new Situations(level, from);
  const expanded: boolean[] = [];
  let [beam, steps] = [[0], 0];
  for (let depth = 1; depth < limit && beam.length > 0; depth++) {
    const candidates = new Map<number, number>();
    for (const id of beam) expanded[id] = true;
    for (const id of beam) {
      if (seen.isFull || (steps++ % CLOCK_EVERY === 0 && expired())) return { steps };
      const winning = expand(level, seen, id, (played) => {
        const next = seen.add(id, played);
        if (expanded[next] || candidates.has(next)) return;
        seen.link(next, id, played.move);
        candidates.set(next, estimate(seen.current));
      });
      if (winning) return { route: seen.routeTo(id) + winning, steps };
    }
    const ranked = [...candidates].sort((one, other) => one[1] - other[1]);
    beam = ranked.slice(0, width).map(([id]) => id);
  }
  return { steps };
}
