import type { GameId, Rules, Setup } from '../game';
import type { InputSource } from '../input';
import type { Arena, Mode, Revision, SeatBot } from '../mode';
import { Problem } from '../problem';
import { contendersOf, packInputs, roundResult, roundSetup, SEATS } from './round';
import type { Contender } from '../match';

const FOUR_BOTS = ['average', 'average', 'average', 'average'] as const;

/** One source for the whole round. `people` is asked for each seat that no bot takes. */
export async function roundSource(
  arena: Arena,
  setup: Setup,
  level: unknown,
  people: (seat: number) => number = () => 0,
): Promise<InputSource> {
  const createBot = await arena.loadBot();
  const bots = contendersOf(setup).map((one, seat) => ('bot' in one ? createBot(level, seat, one.bot) : null));
  return {
    next: (_level, state, tick) => packInputs(bots.map((bot, seat) => bot?.next(level, state, tick) ?? people(seat))),
  };
}

export function newRound(game: GameId, mode: Mode, key: string, contenders: readonly Contender[]): Setup {
  return roundSetup(game, mode.revisions.at(-1)!, key, contenders);
}

interface ArenaParts<Level, State> {
  readonly id: string;
  readonly rules: Rules<Level, State>;
  readonly revisions: readonly Revision[];
  loadBot(this: void): Promise<SeatBot<Level, State>>;
}

/** A mode for two to four seats. It has no codes and no trophies of its own: those of Versus count its rounds. */
export function arenaMode<Level, State>(
  game: GameId,
  { id, rules, revisions, loadBot }: ArenaParts<Level, State>,
): Mode {
  const arena = { loadBot } as Arena;
  const mode: Mode = {
    id,
    rules,
    revisions,
    arena,
    score: { unit: 'points', better: 'higher' },
    code: { parameters: () => null, setup: () => null },
    trophies: [],
    daily: (key) =>
      newRound(
        game,
        mode,
        key,
        FOUR_BOTS.map((bot) => ({ bot })),
      ),
    demoOptions: ['bots'],
    async demo(key, { bots = FOUR_BOTS } = {}) {
      if (bots.length < SEATS.least || bots.length > SEATS.most) throw new Problem('seat-count', SEATS);
      const setup = newRound(
        game,
        mode,
        key,
        bots.map((bot) => ({ bot })),
      );
      return { setup, title: '', bot: await roundSource(arena, setup, rules.load(setup)) };
    },
    logLine: ({ outcome }) => `A round of ${id} ended ${roundResult(outcome).scores.join(':')}`,
  };
  return mode;
}
