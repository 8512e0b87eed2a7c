import type { Direction } from '../../core/direction';
import type { Setup } from '../../core/game';
import { generateKey } from '../../core/key';
import { nextFloat, seedRandom } from '../../core/random';
import type { BotName } from '../escape/bots/bots';
import { levelOf } from '../escape/rules/setups';
import type { WalkEnding } from '../lab/route';
import { type Walk, walkBot } from '../escape/bots/walk';

/** The most that the window offers. */
export const MAX_ROUNDS = 1000;

export interface TournamentRequest {
  /** Of the first round. The others differ in their key. */
  readonly setup: Setup;
  readonly bots: readonly BotName[];
  readonly rounds: number;
}

export interface BotResult {
  readonly steps: number;
  readonly arrived: boolean;
  /** Of a program, which might do otherwise if it were run again. The route has four steps to a byte. */
  readonly recorded?: { readonly ended: WalkEnding; readonly route: Uint8Array };
}

export interface Round {
  readonly key: string;
  readonly shortest: number;
  /** In the order of the entrants. */
  readonly results: readonly BotResult[];
}

export interface BotRecord {
  readonly name: string;
  readonly wins: number;
  /** These three are of the walks that arrived, and null if none did: a bot that stops early must not look quick. */
  readonly meanSteps: number | null;
  readonly fewestSteps: number | null;
  readonly mostSteps: number | null;
  /** The walks that did not arrive, for whatever cause. */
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

export function botResultOf({ route, arrived }: Walk): BotResult {
  return { steps: route.length, arrived };
}

export function recordedResult(walk: Walk, ended: WalkEnding): BotResult {
  const route = new Uint8Array(Math.ceil(walk.route.length / 4));
  walk.route.forEach((way, step) => (route[step >> 2]! |= way << (2 * (step % 4))));
  return { ...botResultOf(walk), recorded: { ended, route } };
}

export function unpackRoute(route: Uint8Array, steps: number): Direction[] {
  return Array.from({ length: steps }, (_, step) => ((route[step >> 2]! >> (2 * (step % 4))) & 3) as Direction);
}

/** The place in the list of the one that arrived in the fewest steps, or null for a draw. */
export function winnerOf(results: readonly BotResult[]): number | null {
  const steps = results.map((result) => (result.arrived ? result.steps : Infinity));
  const fewest = Math.min(...steps);
  return fewest < Infinity && steps.indexOf(fewest) === steps.lastIndexOf(fewest) ? steps.indexOf(fewest) : null;
}

/** One at a time, so that a million need no room. */
export function* playRounds({ setup, bots, rounds }: TournamentRequest): Generator<Round> {
  for (let round = 1; round <= rounds; round++) {
    const key = roundKey(setup.key, round);
    const level = levelOf({ ...setup, key });
    yield { key, shortest: level.path.length - 1, results: bots.map((name) => botResultOf(walkBot(name, level, key))) };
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
    for (const [place, { steps, arrived }] of round.results.entries()) {
      const sums = tallies[place]!;
      sums.gaveUp += Number(!arrived);
      if (!arrived) continue;
      sums.steps += steps;
      sums.fewestSteps = Math.min(sums.fewestSteps, steps);
      sums.mostSteps = Math.max(sums.mostSteps, steps);
    }
    const winner = winnerOf(round.results);
    if (winner === null) draws++;
    else tallies[winner]!.wins++;
    shortest += round.shortest;
    rounds++;
  }
  const bots = tallies.map(({ steps, ...sums }) =>
    sums.gaveUp < rounds
      ? { ...sums, meanSteps: steps / (rounds - sums.gaveUp) }
      : { ...sums, meanSteps: null, fewestSteps: null, mostSteps: null },
  );
  return { rounds, draws, meanShortest: shortest / rounds, bots };
}
