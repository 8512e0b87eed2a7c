import { type Arena, tileOf } from './arena';

export const EDIT_TOOLS = ['wall', 'start', 'goal'] as const;
export type EditTool = (typeof EDIT_TOOLS)[number];

/** Whether a tile lies between two cells. The border and the posts always stand. */
export function isInnerWall({ width, height }: Arena, tile: number): boolean {
  const [x, y] = [tile % width, Math.floor(tile / width)];
  return x % 2 !== y % 2 && x > 0 && y > 0 && x < width - 1 && y < height - 1;
}

/** The maze after a click on a tile, or the same one if that changes nothing. The last goal stays. */
export function edit(arena: Arena, tool: EditTool, tile: number): Arena {
  if (tool === 'wall') {
    return isInnerWall(arena, tile) ? { ...arena, open: arena.open.with(tile, 1 - arena.open[tile]!) } : arena;
  }
  if (tool === 'start') return tile === arena.start || arena.goals.includes(tile) ? arena : { ...arena, start: tile };
  const goals = arena.goals.includes(tile) ? arena.goals.filter((goal) => goal !== tile) : [...arena.goals, tile];
  return goals.length === 0 || tile === arena.start ? arena : { ...arena, goals };
}

export function withoutInnerWalls(arena: Arena): Arena {
  return { ...arena, open: arena.open.map((open, tile) => (isInnerWall(arena, tile) ? 1 : open)) };
}

/** mms reads no marks: it starts in (0, 0), and takes the central cells for the goal. */
export function hasMmsEnds(arena: Arena): boolean {
  const central = (cells: number): number[] => [(cells - 1) >> 1, cells >> 1];
  const goals = new Set(central(arena.columns).flatMap((x) => central(arena.rows).map((y) => tileOf(arena, x, y))));
  return (
    arena.start === tileOf(arena, 0, 0) &&
    arena.goals.length === goals.size &&
    arena.goals.every((goal) => goals.has(goal))
  );
}
