import { neighbour } from '../../../core/direction';
import type { Maze } from '../rules/maze';
import { SEARCH_ORDER } from '../rules/search';
import { goalsOf } from '../rules/floor-plan';
import { crowFlies } from './bot';

export const SEARCHES = ['depth-first', 'breadth-first', 'a-star'] as const;
export type SearchName = (typeof SEARCHES)[number];

export interface Search {
  /** In order, up to the goal. */
  readonly lookedAt: readonly number[];
  /** From the start to the goal that it found. Empty where there is none to find. */
  readonly path: readonly number[];
}

interface Lead {
  readonly tile: number;
  readonly steps: number;
  readonly from: Lead | null;
}

/** The three searches differ only in their priorities. Each takes the newest open tile of the lowest priority. */
export function search(name: SearchName, maze: Maze): Search {
  const { width, open, start } = maze;
  const goals = goalsOf(maze);
  const priorityOf = ({ tile, steps }: Lead): number =>
    name === 'depth-first' ? 0 : steps + (name === 'a-star' ? crowFlies(tile, goals, width) : 0);

  const lookedAt = new Set<number>();
  // No tile has a lower priority than the one that it was reached from, so a list of stacks is a priority queue.
  const leads: (Lead[] | undefined)[] = [[{ tile: start, steps: 0, from: null }]];
  for (const stack of leads) {
    for (let lead = stack?.pop(); lead; lead = stack?.pop()) {
      if (lookedAt.has(lead.tile)) continue;
      lookedAt.add(lead.tile);
      if (goals.includes(lead.tile)) return { lookedAt: [...lookedAt], path: pathTo(lead) };
      for (const way of SEARCH_ORDER.toReversed()) {
        const next = { tile: neighbour(lead.tile, way, width), steps: lead.steps + 1, from: lead };
        if (open[next.tile] && !lookedAt.has(next.tile)) (leads[priorityOf(next)] ??= []).push(next);
      }
    }
  }
  return { lookedAt: [...lookedAt], path: [] };
}

function pathTo(last: Lead): number[] {
  const path: number[] = [];
  for (let lead: Lead | null = last; lead; lead = lead.from) path.push(lead.tile);
  return path.reverse();
}
