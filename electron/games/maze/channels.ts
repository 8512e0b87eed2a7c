import * as z from 'zod/mini';
import { MAX_SIDE, MIN_SIDE } from '../../../games/maze/shared/settings';
import { BOTS } from '../../../games/maze/escape/bots/bots';
import { MAX_ROUNDS, type Round } from '../../../games/maze/races/tournament';
import { replies } from '../../contract/channel';
import * as schema from '../../contract/schemas';

const { bytes, fields, setup, text, ticket, title, whole } = schema;
const mazeSize = { width: whole(MIN_SIDE, MAX_SIDE), height: whole(MIN_SIDE, MAX_SIDE) };
const MAX_BOTS = 256;

const list = <Item>(item: z.ZodMiniType<Item>, least: number, most: number): z.ZodMiniType<readonly Item[]> =>
  z.array(item).check(z.minLength(least), z.maxLength(most));
const result = fields({ steps: whole(0), arrived: z.boolean() });
const round = fields({ key: text(64), shortest: whole(0), results: list(result, 2, MAX_BOTS) });

export const mazeChannels = {
  /** A bot is a built-in one's name, or the id of one in the lab. */
  'maze.tournament': replies<Round[]>()(
    fields({
      ticket,
      setup,
      bots: list(z.union([z.enum(BOTS), z.uuid()]), 2, MAX_BOTS),
      rounds: whole(1, MAX_ROUNDS),
    }),
  ),
  'maze.exportRounds': replies<string | null>()(
    fields({ name: title, names: list(title, 2, MAX_BOTS), rounds: list(round, 1, MAX_ROUNDS) }),
  ),
  'maze.export': replies<string | null>()(
    fields({ name: title, kind: z.enum(['txt', 'png']), bytes: bytes(32 << 20) }),
  ),
  /** For the log. */
  'maze.generated': replies<void>()(fields(mazeSize)),
};

type Channels = typeof mazeChannels;
declare module '../../contract/contract' {
  interface GameChannels extends Channels {}
}
