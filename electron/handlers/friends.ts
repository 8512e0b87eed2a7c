import { clipboard } from 'electron';
import { Problem } from '../../games/core/problem';
import type { Context } from '../services/context/context';
import { receiveMessage } from '../services/files/receive-message';
import { whileChecking } from '../services/files/transfers';
import { Guests } from '../storage/queries/guests';
import type { HandlersOf } from '../services/ipc/gate';

export function friendHandlers(context: Context): HandlersOf<'friends'> {
  const { queries, database, jobs } = context;
  const guests = new Guests(queries.sql, queries.boards, queries.claims);
  return {
    'friends.write': ({ id, answers, line }) => {
      const run = queries.runs.require(id);
      const answered = answers === null ? undefined : queries.levelScores.find(answers, run.setup);
      if (answered === null) throw new Problem('no-such-run');
      return jobs.run('writeChallenge', { line, run, answers: answered });
    },
    'friends.read': async ({ ticket, text }) => {
      const pasted = text ?? (await Promise.resolve(clipboard.readText()));
      const read = await whileChecking(context, ticket, '', jobs.run('readChallenge', pasted, { ticket }));
      return 'claim' in read ? receiveMessage(context, read) : read;
    },
    'friends.scores': ({ setup, ids }) => queries.levelScores.on(setup, ids),
    'friends.rivals': () => {
      const player = queries.players.current();
      return player ? queries.levelScores.rivalries(player, queries.recordsOf(player)) : [];
    },
    'friends.guests': () => guests.book(),
    'friends.removeGuest': ({ name }) => database.durably(() => guests.remove(name)),
    'friends.removeClaim': ({ id }) => database.durably(() => queries.claims.remove(id)),
    'friends.calendar': ({ days }) => queries.history.dailies(queries.players.current(), days),
  };
}
