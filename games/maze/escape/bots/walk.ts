import type { Demo } from '../../../core/mode';
import { type Direction, directionInput, DIRECTIONS, DOWN, neighbour } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import { canGo, type Maze } from '../rules/maze';
import { canStep, WALK_TICKS } from '../rules/movement';
import { mazeRules } from '../rules/rules';
import { mazeSetup } from '../rules/revisions';
import { DEFAULT_ALGORITHM } from '../../shared/settings';
import type { MazeLevel, MazeState } from '../rules/state';
import { goalsOf } from '../rules/floor-plan';
import { type BotName, createBot } from './bots';

const STEPS_PER_OPEN_TILE = 100;

/** The steps after which a bot gives up. Only the random mouse ever comes near it. */
export function stepLimit(maze: Maze): number {
  return STEPS_PER_OPEN_TILE * maze.carving.length;
}

/** A bot's steps until it first arrives, or gives up. */
export interface Walk {
  readonly route: readonly Direction[];
  readonly arrived: boolean;
}

/** A bot's whole walk at once, with no clock. */
export function walkBot(name: BotName, maze: Maze, key: string): Walk {
  const { width, height } = maze;
  const goals = goalsOf(maze);
  const bot = createBot(name, { width, height, goals }, key);
  const limit = stepLimit(maze);
  const openings = new Uint8Array(maze.open.length);
  for (const tile of maze.carving)
    for (const way of DIRECTIONS) if (canGo(maze, tile, way)) openings[tile]! |= 1 << way;
  const route: Direction[] = [];
  let tile = maze.start;
  while (!goals.includes(tile) && route.length < limit) {
    const way = bot(tile, route.at(-1) ?? DOWN, openings[tile]!);
    if (way === null) break;
    route.push(way);
    tile = neighbour(tile, way, width);
  }
  return { route, arrived: goals.includes(tile) };
}

export interface Pace {
  /** The tick of the first step. */
  readonly startTick: number;
  readonly ticksPerStep: number;
}

const STEADY_WALK: Pace = { startTick: 0, ticksPerStep: WALK_TICKS };

/** A route a step at a time, as the input of a playthrough. */
export function routeSource(
  route: readonly Direction[],
  { startTick, ticksPerStep } = STEADY_WALK,
): InputSource<MazeLevel, MazeState> {
  return {
    next(_level, state, tick) {
      const way = route[state.steps];
      const due = tick >= startTick + state.steps * ticksPerStep && canStep(state);
      return due && way !== undefined ? directionInput(way) : 0;
    },
  };
}

export function botSource(name: BotName, maze: Maze, key: string, pace?: Pace): InputSource<MazeLevel, MazeState> {
  return routeSource(walkBot(name, maze, key).route, pace);
}

export function mazeDemo(key: string): Demo<MazeLevel, MazeState> {
  const setup = mazeSetup({ width: 21, height: 15, algorithm: DEFAULT_ALGORITHM, fog: false }, key, true);
  return { setup, title: '', bot: botSource('flood-fill', mazeRules.load(setup), key) };
}
