import type { Demo } from '../../core/definition';
import { type Direction, directionInput, DIRECTIONS, DOWN, neighbour } from '../../core/direction';
import type { InputSource } from '../../core/input';
import { canGo, type Maze } from '../rules/v1/maze';
import { canStep, WALK_TICKS } from '../rules/v1/movement';
import { mazeRules, mazeSetup } from '../rules/v1/rules';
import { DEFAULT_ALGORITHM } from '../rules/v1/settings';
import type { MazeLevel, MazeState } from '../rules/v1/state';
import type { Openings } from './bot';
import { type BotName, createBot } from './bots';

const STEPS_PER_OPEN_TILE = 100;

/** The steps after which a bot gives up. Only the mouse ever comes near it. */
export function stepLimit(maze: Maze): number {
  return STEPS_PER_OPEN_TILE * maze.carving.length;
}

function openingsAt(maze: Maze, tile: number): Openings {
  let openings = 0;
  for (const way of DIRECTIONS) if (canGo(maze, tile, way)) openings |= 1 << way;
  return openings;
}

export interface Walk {
  readonly steps: number;
  readonly arrived: boolean;
}

/** A bot's whole walk at once, with no clock. */
export function walkBot(name: BotName, maze: Maze, key: string): Walk {
  const { width, exit } = maze;
  const bot = createBot(name, maze, key);
  const limit = stepLimit(maze);
  const openings = new Uint8Array(maze.open.length);
  for (const tile of maze.carving) openings[tile] = openingsAt(maze, tile);
  let tile = maze.start;
  let facing: Direction = DOWN;
  let steps = 0;
  for (; tile !== exit && steps < limit; steps++) {
    facing = bot(tile, facing, openings[tile]!);
    tile = neighbour(tile, facing, width);
  }
  return { steps, arrived: tile === exit };
}

export interface Pace {
  /** The tick of the first step. */
  readonly startTick: number;
  readonly ticksPerStep: number;
}

const STEADY_WALK: Pace = { startTick: 0, ticksPerStep: WALK_TICKS };

/** The same walk a step at a time, as the input of a playthrough. */
export function botSource(
  name: BotName,
  maze: Maze,
  key: string,
  { startTick, ticksPerStep } = STEADY_WALK,
): InputSource<MazeLevel, MazeState> {
  const bot = createBot(name, maze, key);
  const limit = stepLimit(maze);
  return {
    next(_level, state, tick) {
      const due = tick >= startTick + state.steps * ticksPerStep && canStep(state) && state.steps < limit;
      return due ? directionInput(bot(state.tile, state.facing, openingsAt(maze, state.tile))) : 0;
    },
  };
}

export function mazeDemo(key: string): Demo<MazeLevel, MazeState> {
  const setup = mazeSetup({ width: 21, height: 15, algorithm: DEFAULT_ALGORITHM, fog: false }, key, true);
  return { setup, title: '', bot: botSource('flood-fill', mazeRules.load(setup), key) };
}
