import type { Setup } from '../../core/game';
import { generateKey } from '../../core/key';
import { nextFloat, seedRandom } from '../../core/random';
import type { BotName } from './bots';
import { levelOf } from './levels';
import { type Walk, walkBot } from './walk';

/** The most that the window offers. */
export const MAX_ROUNDS = 1000;

export interface TournamentRequest {
  /** Of the first round. The others differ in their key. */
  readonly setup: Setup;
  readonly bots: readonly BotName[];
  readonly rounds: number;
}

export interface Showing {
  readonly steps: number;
  readonly arrived: boolean;
}

export interface Round {
  readonly key: string;
  readonly shortest: number;
  /** In the order of the entrants. */
  readonly showings: readonly Showing[];
}

export interface BotRecord {
  readonly name: string;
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
  /** In the order of the entrants. */
  readonly bots: readonly BotRecord[];
}

/** The first round is played on the key itself. */
export function roundKey(key: string, round: number): string {
  if (round === 1) return key;
  const random = seedRandom(key, `round ${round}`);
  return generateKey(() => nextFloat(random));
}

export function showingOf({ route, arrived }: Walk): Showing {
  return { steps: route.length, arrived };
}

/** The place in the list of the one that arrived in the fewest steps, or null for a draw. */
export function winnerOf(showings: readonly Showing[]): number | null {
  const steps = showings.map((showing) => (showing.arrived ? showing.steps : Infinity));
  const fewest = Math.min(...steps);
  return fewest < Infinity && steps.indexOf(fewest) === steps.lastIndexOf(fewest) ? steps.indexOf(fewest) : null;
}

/** One at a time, so that a million need no room. */
export function* playRounds({ setup, bots, rounds }: TournamentRequest): Generator<Round> {
  for (let round = 1; round <= rounds; round++) {
    const key = roundKey(setup.key, round);
    const level = levelOf({ ...setup, key });
    yield { key, shortest: level.path.length - 1, showings: bots.map((name) => showingOf(walkBot(name, level, key))) };
  }
}

export function runTournament(request: TournamentRequest, onProgress?: (roundsDone: number) => void): Round[] {
  return Array.from(playRounds(request), (round, index) => {
    onProgress?.(index + 1);
    return round;
  });
}

export function tally(names: readonly string[], played: Iterable<Round>): TournamentResult {
  const tallies = names.map((name) => ({ name, wins: 0, steps: 0, fewestSteps: Infinity, mostSteps: 0, gaveUp: 0 }));
  let [rounds, draws, shortest] = [0, 0, 0];
  for (const round of played) {
    round.showings.forEach(({ steps, arrived }, place) => {
      const sums = tallies[place]!;
      sums.steps += steps;
      sums.fewestSteps = Math.min(sums.fewestSteps, steps);
      sums.mostSteps = Math.max(sums.mostSteps, steps);
      if (!arrived) sums.gaveUp++;
    });
    const winner = winnerOf(round.showings);
    if (winner === null) draws++;
    else tallies[winner]!.wins++;
    shortest += round.shortest;
    rounds++;
  }
  const bots = tallies.map(({ steps, ...sums }) => ({ ...sums, meanSteps: steps / rounds }));
  return { rounds, draws, meanShortest: shortest / rounds, bots };
}
