import { type Arena, stridesOf } from './arena';
import { type Robot, roundSeconds, straightSeconds } from './robot';
import { effectiveDistance } from './score';

export interface BestRoute {
  readonly cost: number;
  /** The tiles where it starts, turns and ends. */
  readonly corners: readonly number[];
}

const TURNS = [-2, -1, 1, 2];

/** A binary heap of states, with the cheapest on top. */
class Frontier {
  private readonly states: number[] = [];
  private readonly costs: number[] = [];

  push(state: number, cost: number): void {
    let place = this.states.length;
    for (let parent; place > 0 && this.costs[(parent = (place - 1) >> 1)]! > cost; place = parent) {
      this.put(place, this.states[parent]!, this.costs[parent]!);
    }
    this.put(place, state, cost);
  }

  pop(): number | undefined {
    const { states, costs } = this;
    const top = states[0];
    const state = states.pop()!;
    const cost = costs.pop()!;
    if (states.length === 0) return top;
    let place = 0;
    for (let child = 1; child < states.length; child = 2 * place + 1) {
      if (child + 1 < states.length && costs[child + 1]! < costs[child]!) child++;
      if (costs[child]! >= cost) break;
      this.put(place, states[child]!, costs[child]!);
      place = child;
    }
    this.put(place, state, cost);
    return top;
  }

  private put(place: number, state: number, cost: number): void {
    this.states[place] = state;
    this.costs[place] = cost;
  }
}

/** Dijkstra's search over tiles and headings. A run may begin anywhere in the start cell, facing any way. */
function cheapestRun(
  arena: Arena,
  straightCost: (halfSteps: number, isDiagonal: boolean) => number,
  turnCost: (eighths: number) => number,
): BestRoute | null {
  const { open, width, height, start } = arena;
  const strides = stridesOf(arena);
  // The gaps to a cell's west and south are its own.
  const tilesOf = (cell: number): number[] => [cell, cell - 1, cell + width];
  const straights = [false, true].map((isDiagonal) =>
    Float64Array.from({ length: Math.max(width, height) }, (_, halfSteps) => straightCost(halfSteps, isDiagonal)),
  );
  const isGoal = new Uint8Array(open.length);
  for (const goal of arena.goals) for (const tile of tilesOf(goal)) isGoal[tile] = 1;
  const costs = new Float64Array(8 * open.length).fill(Infinity);
  const cameFrom = new Int32Array(costs.length);
  const isDone = new Uint8Array(costs.length);
  const frontier = new Frontier();
  const reach = (state: number, cost: number, from: number): void => {
    if (cost >= costs[state]!) return;
    costs[state] = cost;
    cameFrom[state] = from;
    frontier.push(state, cost);
  };

  for (const tile of tilesOf(start)) {
    if (open[tile]) for (let heading = 0; heading < 8; heading++) reach(8 * tile + heading, 0, -1);
  }
  for (let state = frontier.pop(); state !== undefined; state = frontier.pop()) {
    if (isDone[state]) continue;
    isDone[state] = 1;
    const tile = state >> 3;
    const heading = state & 7;
    const cost = costs[state]!;
    if (isGoal[tile]) {
      const corners = new Set<number>();
      for (let back = state; back >= 0; back = cameFrom[back]!) corners.add(back >> 3);
      return { cost, corners: [...corners].reverse() };
    }
    for (const eighths of TURNS) reach(8 * tile + ((heading + eighths) & 7), cost + turnCost(Math.abs(eighths)), state);
    const stride = strides[heading]!;
    const byLength = straights[heading & 1]!;
    for (let halfSteps = 1; open[tile + halfSteps * stride]; halfSteps++) {
      reach(8 * (tile + halfSteps * stride) + heading, cost + byLength[halfSteps]!, state);
    }
  }
  return null;
}

/** The run with the fewest turns plus effective distance. Null if no goal can be reached. */
export function parRoute(arena: Arena): BestRoute | null {
  return cheapestRun(arena, effectiveDistance, () => 1);
}

/** Its cost is in seconds. */
export function fastestRoute(arena: Arena, robot: Robot): BestRoute | null {
  const route = cheapestRun(
    arena,
    (halfSteps, isDiagonal) => straightSeconds(robot, halfSteps, isDiagonal),
    (eighths) => eighths * robot.turnSeconds,
  );
  return route && { ...route, cost: roundSeconds(route.cost) };
}

export interface Par {
  readonly par: number | null;
  readonly parSeconds: number | null;
}

export function parOf(arena: Arena, robot: Robot): Par {
  return { par: parRoute(arena)?.cost ?? null, parSeconds: fastestRoute(arena, robot)?.cost ?? null };
}
