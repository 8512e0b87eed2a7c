import { generateKey } from '../../core/key';
import { nextFloat, seedRandom } from '../../core/random';
import { generateMaze } from '../rules/v1/maze';
import { searchPath } from '../rules/v1/search';
import type { Blueprint } from '../rules/v1/settings';
import type { BotName } from './bots';
import { type Walk, walkBot } from './walk';

/** The most that the window offers. */
export const MAX_ROUNDS = 1000;

export type TournamentRequest = Blueprint & {
  readonly key: string;
  readonly bots: readonly BotName[];
  readonly rounds: number;
};

export interface BotRecord {
  readonly name: BotName;
  readonly wins: number;
  /** A walk that was given up counts with the steps that it took. */
  readonly meanSteps: number;
  readonly fewestSteps: number;
  readonly mostSteps: number;
  readonly gaveUp: number;
}

export interface TournamentResult {
  readonly rounds: number;
  readonly draws: number;
  /** The mean length of the mazes' paths. */
  readonly meanShortest: number;
  /** In the order of the request. */
  readonly bots: readonly BotRecord[];
}

/** The first round is played on the key itself. */
export function roundKey(key: string, round: number): string {
  if (round === 1) return key;
  const random = seedRandom(key, `round ${round}`);
  return generateKey(() => nextFloat(random));
}

/** The place in the list of the one walk with the fewest steps, or null for a draw. */
export function winnerOf(walks: readonly { steps: number }[]): number | null {
  const steps = walks.map((walk) => walk.steps);
  const fewest = Math.min(...steps);
  return steps.indexOf(fewest) === steps.lastIndexOf(fewest) ? steps.indexOf(fewest) : null;
}

export function runTournament(request: TournamentRequest, onProgress?: (roundsDone: number) => void): TournamentResult {
  const { rounds } = request;
  const tallies = request.bots.map((name) => ({
    name,
    wins: 0,
    steps: 0,
    fewestSteps: Infinity,
    mostSteps: 0,
    gaveUp: 0,
  }));
  let draws = 0;
  let shortest = 0;
  for (let round = 1; round <= rounds; round++) {
    const key = roundKey(request.key, round);
    const maze = generateMaze(request, key);
    const walks = request.bots
      .map((name) => walkBot(name, maze, key))
      .map(({ route, arrived }) => ({ steps: route.length, arrived }));
    walks.forEach(({ steps, arrived }, place) => {
      const tally = tallies[place]!;
      tally.steps += steps;
      tally.fewestSteps = Math.min(tally.fewestSteps, steps);
      tally.mostSteps = Math.max(tally.mostSteps, steps);
      if (!arrived) tally.gaveUp++;
    });
    const winner = winnerOf(walks);
    if (winner === null) draws++;
    else tallies[winner]!.wins++;
    shortest += searchPath(maze).path.length - 1;
    onProgress?.(round);
  }
  const bots = tallies.map(({ steps, ...tally }) => ({ ...tally, meanSteps: steps / rounds }));
  return { rounds, draws, meanShortest: shortest / rounds, bots };
}
