import { GAMES } from '.';
import { TABLES as BLOCKOUT_TABLES } from './blockout/tuning-tables';
import { balanceOf } from './core/arena/balance';
import { DESCENT_TABLES } from './maze/descent/bots/tuning';

type Table = (keys: number) => object;

const arenaTables = GAMES.flatMap(({ modes }) => modes)
  .filter(({ arena }) => arena)
  .map((mode): [string, Table] => [
    mode.id,
    (keys) =>
      balanceOf(
        mode,
        Array.from({ length: keys }, (_, index) => `round ${index}`),
      ),
  ]);

/** What `npm run tune` can print. */
export const TABLES: Readonly<Record<string, Table>> = {
  ...BLOCKOUT_TABLES,
  ...Object.fromEntries(arenaTables),
  ...DESCENT_TABLES,
};
