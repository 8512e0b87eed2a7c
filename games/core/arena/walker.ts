import { type Direction, DIRECTIONS, neighbour, turn } from '../direction';
import { clamp } from '../numbers';

/** Something that moves from tile to tile in real time: it is `stride` of `pace` ticks along the way `from` one to `tile`. */
export interface Walker {
  tile: number;
  from: number;
  facing: Direction;
  stride: number;
  pace: number;
}

export function standingAt(tile: number, facing: Direction): Walker {
  return { tile, from: tile, facing, stride: 1, pace: 1 };
}

export function hasArrived({ stride, pace }: Walker): boolean {
  return stride >= pace;
}

export function beginStep(walker: Walker, way: Direction, pace: number, width: number): void {
  walker.from = walker.tile;
  walker.tile = neighbour(walker.tile, way, width);
  walker.facing = way;
  walker.stride = 0;
  walker.pace = pace;
}

/** Turns back in the middle of a step, if that is what `asked` means. */
export function turnBack(walker: Walker, asked: Direction | null): void {
  if (hasArrived(walker) || asked !== turn(walker.facing, 2)) return;
  [walker.tile, walker.from] = [walker.from, walker.tile];
  walker.facing = asked;
  walker.stride = walker.pace - walker.stride;
}

/** In tiles, `ahead` of a tick further along. */
export function placeOf({ tile, from, stride, pace }: Walker, width: number, ahead = 0): { x: number; y: number } {
  const share = clamp((stride + ahead) / pace, 0, 1);
  const [fromX, fromY] = [from % width, Math.floor(from / width)];
  return { x: fromX + ((tile % width) - fromX) * share, y: fromY + (Math.floor(tile / width) - fromY) * share };
}

/** In tiles, as the crow flies. */
export function gapBetween(one: Walker, other: Walker, width: number): number {
  const [here, there] = [placeOf(one, width), placeOf(other, width)];
  return Math.sqrt((here.x - there.x) * (here.x - there.x) + (here.y - there.y) * (here.y - there.y));
}

export const FAR = 0xffff;

/** The steps from `origin` to each tile. The border must be closed. */
export function stepsFrom(
  origin: number,
  width: number,
  tiles: number,
  isOpen: (tile: number) => boolean,
): Uint16Array {
  const steps = new Uint16Array(tiles).fill(FAR);
  const queue = [origin];
  steps[origin] = 0;
  for (const tile of queue) {
    for (const way of DIRECTIONS) {
      const next = neighbour(tile, way, width);
      if (steps[next] !== FAR || !isOpen(next)) continue;
      steps[next] = steps[tile]! + 1;
      queue.push(next);
    }
  }
  return steps;
}
