import * as z from 'zod/mini';
import { ALGORITHMS, MAX_SIDE, MIN_SIDE } from '../../../games/maze/rules/v1/settings';
import { BOTS } from '../../../games/maze/tools/bots';
import { MAX_ROUNDS, type TournamentResult } from '../../../games/maze/tools/tournament';
import { replies } from '../../ipc/contract';
import * as schema from '../../ipc/schemas';

const { bytes, fields, text, ticket, title, whole } = schema;
const mazeSize = { width: whole(MIN_SIDE, MAX_SIDE), height: whole(MIN_SIDE, MAX_SIDE) };

export const mazeChannels = {
  'maze.tournament': replies<TournamentResult>()(
    fields({
      ticket,
      ...mazeSize,
      algorithm: z.enum(ALGORITHMS),
      key: text(64),
      bots: z.readonly(z.array(z.enum(BOTS)).check(z.minLength(2), z.maxLength(BOTS.length))),
      rounds: whole(1, MAX_ROUNDS),
    }),
  ),
  'maze.export': replies<string | null>()(
    fields({ name: title, kind: z.enum(['txt', 'png']), bytes: bytes(32 << 20) }),
  ),
  /** For the log. */
  'maze.generated': replies<void>()(fields(mazeSize)),
};

type Channels = typeof mazeChannels;
declare module '../../ipc/contract' {
  interface GameChannels extends Channels {}
}
