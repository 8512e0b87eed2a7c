import * as z from 'zod/mini';
import type { GameRecords } from '../../services/archive/game-records';
import { packedRun } from '../../formats/replay';
import { findList } from './channels';
import { addFinds, collectionsIn } from './collection';

const collection = z.object({ player: packedRun.shape.player, finds: findList });
type Collection = z.infer<typeof collection>;

/** Each player's collection. An imported one is merged with the one that is here. */
export const blockoutRecords: GameRecords<Iterable<Collection>> = {
  gather: (queries) => ({ collections: collectionsIn(queries) }),

  check({ each }) {
    return each('collections', collection, (checked) => checked);
  },

  merge(queries, collections, { playerOf, each }) {
    each(collections, ({ player, finds }) => addFinds(queries, playerOf(player), finds));
    return 0;
  },
};
