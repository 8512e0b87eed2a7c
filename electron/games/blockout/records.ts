import * as z from 'zod/mini';
import { Problem } from '../../../games/core/problem';
import type { GameRecords } from '../../archive/game-records';
import { inSlices } from '../../archive/merge';
import { itemList } from '../../formats/archive';
import { packedRun } from '../../formats/replay';
import type { Queries } from '../../queries/queries';
import { findList } from './channels';
import { addFinds, findsOf } from './collection';

const collection = z.object({ player: packedRun.shape.player, finds: findList });
const outline = z.object({ collections: itemList });
type Collection = z.infer<typeof collection>;

function collectionsIn(queries: Queries): Collection[] {
  return queries.players
    .all()
    .map((player) => ({ player: player.name, finds: findsOf(queries, player) }))
    .filter(({ finds }) => finds.length > 0);
}

/** Each player's collection. Two of one player's add up. */
export const blockoutRecords: GameRecords<Collection[]> = {
  gather: (queries) => ({ collections: collectionsIn(queries) }),

  check(section, { each }) {
    const lists = outline.safeParse(section).data;
    if (!lists) throw new Problem('file-altered');
    return each(lists.collections, collection, (checked) => checked);
  },

  async merge(database, collections, { playerOf }) {
    await inSlices(database, collections, ({ player, finds }) => addFinds(database.queries, playerOf(player), finds));
    return 0;
  },

  carryOver(standIn, disk) {
    for (const { player, finds } of collectionsIn(standIn)) addFinds(disk, disk.players.ensure(player), finds);
  },
};
