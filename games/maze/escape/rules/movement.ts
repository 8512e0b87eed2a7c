import { type Direction, DIRECTIONS, inputDirection, neighbour, turn } from '../../../core/direction';
import { BACKED_OUT, markStart, markStep, ON_TRAIL } from './marks';
import { canGo, type Maze } from './maze';
import { type MazeEvent, type MazeState, RUN } from './state';

/** Ticks to a tile: about 11 tiles a second at a walk, and 24 at a run. */
export const WALK_TICKS = 11;
export const RUN_TICKS = 5;

/** Whether the next tick can begin a step. A direction given in the middle of one is ignored. */
export function canStep(state: MazeState): boolean {
  return state.stride >= state.pace;
}

/** The one way on for a runner who came in `facing`, or null at a junction or a dead end. */
function wayOn(maze: Maze, tile: number, facing: Direction): Direction | null {
  let found: Direction | null = null;
  for (const direction of DIRECTIONS) {
    if (direction === turn(facing, 2) || !canGo(maze, tile, direction)) continue;
    if (found !== null) return null;
    found = direction;
  }
  return found;
}

/** A step onto the trail backs out of all that followed, which may be a whole loop. */
function extendTrail({ trail, tile, from, marks }: MazeState): void {
  if (marks[from]! & ON_TRAIL) trail.push(tile);
  else
    for (const left of trail.splice(trail.lastIndexOf(tile) + 1)) marks[left] = (marks[left]! & ~ON_TRAIL) | BACKED_OUT;
}

function beginStep(maze: Maze, state: MazeState, direction: Direction, run: boolean, events: MazeEvent[]): void {
  state.from = state.tile;
  state.tile = neighbour(state.tile, direction, maze.width);
  state.facing = direction;
  state.pace = run ? RUN_TICKS : WALK_TICKS;
  state.stride = 0;
  state.running = run && wayOn(maze, state.tile, direction) !== null;
  state.steps++;
  markStep(maze, state.marks, state.from, state.tile);
  extendTrail(state);
  events.push(run && !state.running ? 'halt' : 'step');
}

function steer(maze: Maze, state: MazeState, input: number, events: MazeEvent[]): void {
  const asked = inputDirection(input);
  if (asked !== null && canGo(maze, state.tile, asked)) {
    beginStep(maze, state, asked, (input & RUN) !== 0, events);
  } else if (state.running) {
    beginStep(maze, state, wayOn(maze, state.tile, state.facing)!, true, events);
  } else if (asked !== null) {
    state.facing = asked;
    events.push('bump');
  }
}

export function move(maze: Maze, state: MazeState, input: number, events: MazeEvent[]): void {
  if (canStep(state)) steer(maze, state, input, events);
  if (state.stride <= state.pace) state.stride++;
  if (canStep(state) && (state.tile === maze.exit || maze.goals?.includes(state.tile))) {
    state.escaped = true;
    events.push('escape');
  }
}

/** A step under way still takes its time, so that returning never buys an earlier one. */
export function returnToStart(maze: Maze, state: MazeState): void {
  state.tile = state.from = maze.start;
  state.running = false;
  state.trail.length = 1;
  markStart(maze, state.marks);
}
