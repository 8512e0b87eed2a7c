import type { Strength } from '../match';
import type { Mode } from '../mode';
import { Playthrough } from '../playthrough';
import { leaderOf, ROUND_TICKS, type RoundResult, roundResult, type RoundState } from './round';

interface PlayedRound extends RoundResult {
  readonly halfTimeLeader: number | null;
}

async function playRound(mode: Mode, key: string, bots: readonly Strength[]): Promise<PlayedRound> {
  const { setup, bot } = await mode.demo(key, { bots });
  const round = new Playthrough(mode.rules, setup, bot);
  round.skipTo(ROUND_TICKS / 2);
  const halfTimeLeader = leaderOf((round.state as RoundState).scores);
  round.skipTo(Infinity);
  return { ...roundResult(round.outcome()), halfTimeLeader };
}

/** The table in docs/arenas.md, in percent of the rounds on `keys`. */
export async function balanceOf(mode: Mode, keys: readonly string[]): Promise<Record<string, number | string>> {
  const play = async (...bots: Strength[]): Promise<PlayedRound[]> => {
    const rounds: PlayedRound[] = [];
    for (const key of keys) rounds.push(await playRound(mode, key, bots));
    return rounds;
  };
  const share = (rounds: PlayedRound[], holds: (round: PlayedRound, index: number) => boolean): number =>
    Math.round((100 * rounds.filter(holds).length) / rounds.length);
  const comebacks = (rounds: PlayedRound[]): number =>
    share(
      rounds.filter(({ halfTimeLeader }) => halfTimeLeader !== null),
      ({ winner, halfTimeLeader }) => winner !== halfTimeLeader,
    );
  const four = await play('average', 'average', 'average', 'average');
  const [two, uneven, strongFirst] = [
    await play('average', 'average'),
    await play('average', 'strong'),
    await play('strong', 'weak'),
  ];
  return {
    'wins by seat': [0, 1, 2, 3].map((seat) => share(four, ({ winner }) => winner === seat)).join(' '),
    'strong beats weak': share(strongFirst, ({ winner }) => winner === 0),
    'strong beats average': share(uneven, ({ winner }) => winner === 1),
    'a rival changes your score': share(two, ({ scores }, index) => scores[0] !== uneven[index]!.scores[0]),
    'comebacks, four': comebacks(four),
    'comebacks, two': comebacks(two),
    'mean winning score': Math.round(four.reduce((sum, { scores }) => sum + Math.max(...scores), 0) / four.length),
  };
}
