import { roundSource } from '../../games/core/arena/arena-mode';
import { contendersOf, ROUND_TICKS, roundSetup } from '../../games/core/arena/round';
import { nextArena, nextRoundKey } from '../../games/core/arena/cup';
import { LogSource } from '../../games/core/input-log';
import { Playthrough } from '../../games/core/playthrough';
import { allGames, modeOf } from '../../games/core/registry';
import type { Arcade } from './arcade';

// A round lasts over a minute, so a test plays its start and its end, and has bots play the middle for everyone.

/** After the `played` inputs, the first seat plays like a strong bot and the rest like weak ones. */
async function playOn(setup, played: Uint8Array, until: number) {
  const mode = modeOf(setup);
  const before = new LogSource(played);
  const round = new Playthrough(mode.rules, setup, before);
  round.skipTo(before.ticks);
  const standIns = contendersOf(setup).map((_, seat) => ({ bot: seat === 0 ? 'strong' : 'weak' }));
  round.source = await roundSource(mode.arena, roundSetup(setup.game, setup, setup.key, standIns), round.level);
  round.skipTo(until);
  return [...round.log.toBytes()];
}

function store({ page }: Arcade, channel: string, recording) {
  return page.evaluate(
    ([name, { inputs, ...rest }]) => window.arcade.ask(name, { ...rest, inputs: Uint8Array.from(inputs) }),
    [channel, recording],
  );
}

export async function waitingRound(arcade: Arcade) {
  const [{ id }] = (await arcade.ask('matches.waiting')).value;
  const { setup, inputs } = (await arcade.ask('rounds.find', { id })).value;
  return { id, setup, inputs: Uint8Array.from(Object.values(inputs)) };
}

/** Takes the waiting round to a second before its time is up. */
export async function skipToLastSecond(arcade: Arcade) {
  const { id, setup, inputs } = await waitingRound(arcade);
  await store(arcade, 'rounds.keep', { id, setup, inputs: await playOn(setup, inputs, ROUND_TICKS - 120) });
}

/** Has the cup's rounds played until somebody has taken it. */
export async function playCupOut(arcade: Arcade) {
  const arenas = allGames().flatMap(({ id, modes }) =>
    modes.filter(({ arena }) => arena).map((mode) => ({ id, mode })),
  );
  for (;;) {
    const cup = (await arcade.ask('cup.get')).value;
    if (cup.seats.some(({ wins }) => wins >= cup.goal)) return;
    const { id: game, mode } = nextArena(cup, arenas);
    const setup = roundSetup(game, mode.revisions.at(-1), nextRoundKey(cup), cup.seats);
    const inputs = await playOn(setup, new Uint8Array(), Infinity);
    const { problem } = await store(arcade, 'rounds.end', { id: crypto.randomUUID(), setup, inputs });
    if (problem) throw new Error(problem.code);
  }
}
