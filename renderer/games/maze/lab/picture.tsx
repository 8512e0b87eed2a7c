import { type ReactNode, useMemo } from 'react';
import { mazeSetup } from '../../../../games/maze/rules/v1/rules';
import { distancesTo, downhill } from '../../../../games/maze/rules/v3/distances';
import { planOf } from '../../../../games/maze/tools/levels';
import { arenaOf, cellAt, middleOf } from '../../../../games/maze/tools/mouse/arena';
import { Markings } from '../../../../games/maze/tools/mouse/markings';
import { Board } from './board';

const TILES_WALKED = 16;

/** A mouse part of the way through a flood fill. */
function sample(): Parameters<typeof Board>[0] {
  const arena = arenaOf(planOf(mazeSetup({ width: 11, height: 17, algorithm: 'kruskal', fog: false }, 'lab', true)));
  const { width, open } = arena;
  const distances = distancesTo(arena, arena.goals);
  const way = downhill(distances, width, arena.start).slice(0, TILES_WALKED + 1);
  const drawn = new Markings(arena);
  open.forEach((isOpen, tile) => {
    if (!isOpen || middleOf(arena, tile) !== tile) return;
    if (tile !== way.at(-1)) drawn.setText(...cellAt(arena, tile), String(distances[tile]! / 2));
    if (!way.includes(tile)) return;
    drawn.setColour(...cellAt(arena, tile), 'B');
    for (const side of [tile - width, tile + 1, tile + width, tile - 1]) drawn.walls[side] = 1 - open[side]!;
  });
  const [before, last] = way.slice(-2) as [number, number];
  const heading = 2 * [-width, 1, width, -1].indexOf(last - before);
  return { arena, drawn, pose: { x: last % width, y: Math.floor(last / width), heading } };
}

/** For the lab's card in the menu. */
export function LabPicture(): ReactNode {
  const board = useMemo(() => sample(), []);
  return (
    <div className="lab-picture">
      <Board {...board} />
    </div>
  );
}
