import { describe, expect, test } from 'vitest';
import { GAMES } from '.';
import { newRound, roundSource } from './core/arena/arena-mode';
import { ACTION, packInputs, ROUND_TICKS, roundResult } from './core/arena/round';
import { Playthrough, playLog } from './core/playthrough';
import { checkGoldenRuns, randomPlayer } from './test-golden-runs';
import { seconds } from './core/game';

const ARENAS = GAMES.flatMap(({ id: game, modes }) =>
  modes.filter(({ arena }) => arena).map((mode) => ({ game, mode })),
);
const LINE_UPS = [
  ['average', 'average', 'average', 'average'],
  ['weak', 'strong'],
  ['strong', 'weak', 'average'],
  ['weak', 'weak', 'weak', 'weak'],
];
/** `SOAK_KEYS=400` makes the soak a long one. */
const SOAK_KEYS = Number(process.env.SOAK_KEYS ?? 8);

/** What changes for as long as a seat takes part. */
const DOINGS = {
  tag: ({ runners }, seat) => runners[seat].tile,
  rush: ({ heroes }, seat) => heroes[seat].tile,
  siege: ({ fields, scores }, seat) =>
    fields[seat].out ? `${fields[seat].out.column} ${scores[seat]}` : fields[seat].ball.y,
};
const EVENTS = {
  tag: 'blinded catch dash flare point take',
  siege: 'back buried cancel drop edge land miss paddle pop row send',
  rush: 'appear box daze enemy gem key kick portal shove slide smash trap vault',
};

function mashers(key: string, seats: number) {
  const players = Array.from({ length: seats }, (_, seat) =>
    randomPlayer(`${key} ${seat}`, [0, 1, 2, 3, 4, ACTION], 60),
  );
  return { next: (level, state, tick) => packInputs(players.map((player) => player.next(level, state, tick))) };
}

describe.each(ARENAS)('$mode.id', ({ game, mode }) => {
  const setupOf = (key, bots) =>
    newRound(
      game,
      mode,
      key,
      bots.map((bot) => ({ bot })),
    );

  test('the golden runs are unchanged, and reach every event', async () => {
    const botRuns = [];
    for (let index = 0; index < 10; index++) {
      const setup = setupOf(`golden ${index}`, LINE_UPS[index % LINE_UPS.length]);
      const level = mode.rules.load(setup);
      botRuns.push({
        setup,
        bot: index < 8 ? await roundSource(mode.arena, setup, level) : mashers(setup.key, level.seats),
      });
    }
    const events = new Set();
    checkGoldenRuns(
      { game, ...mode.revisions[0] },
      () => botRuns,
      ({ type, cause }) => events.add(cause ?? type),
    );
    expect([...events].map(String).sort().join(' ')).toBe(EVENTS[mode.id]);
  });

  test(
    'in a soak nobody is stuck or idle for over 5 s, and every round ends within 90 s',
    { timeout: SOAK_KEYS * 5000 },
    async () => {
      for (let index = 0; index < SOAK_KEYS; index++) {
        const bots = LINE_UPS[index % LINE_UPS.length];
        const { setup, bot } = await mode.demo(`soak ${index}`, { bots });
        const round = new Playthrough(mode.rules, setup, bot);
        const last = bots.map(() => ({ doing: undefined, tick: 0 }));
        let longest = 0;
        while (!round.over) {
          round.skipTo(round.tick + 5);
          last.forEach((seen, seat) => {
            const doing = DOINGS[mode.id](round.state, seat);
            if (doing !== seen.doing) last[seat] = { doing, tick: round.tick };
            longest = Math.max(longest, round.tick - last[seat].tick);
          });
        }
        expect(longest, setup.key).toBeLessThanOrEqual(seconds(5));
        expect(round.tick).toBeLessThanOrEqual(seconds(90));
        expect(Math.min(...round.state.scores)).toBeGreaterThanOrEqual(0);
      }
    },
  );

  test('the log of a round gives its scores and its winner again, and a part of it has no winner', async () => {
    const { setup, bot } = await mode.demo('replayed', { bots: ['weak', 'strong'] });
    const round = new Playthrough(mode.rules, setup, bot);
    round.skipTo(ROUND_TICKS / 2);
    expect(roundResult(round.outcome()).winner).toBeNull();
    round.skipTo(Infinity);
    const replayed = playLog(mode.rules, setup, round.log.toBytes()).outcome();
    expect(roundResult(replayed)).toEqual({ scores: round.state.scores, winner: 1 });
    expect(replayed.rank).toBeNull();
  });

  test('it takes two to four seats', async () => {
    for (const count of [1, 5]) {
      const bots = Array(count).fill('weak');
      await expect(mode.demo('seats', { bots })).rejects.toMatchObject({ code: 'seat-count' });
      expect(() => mode.rules.load(setupOf('seats', bots))).toThrow('invalid-setup');
    }
  });
});
