import * as z from 'zod/mini';
import { Problem } from '../../../../games/core/problem';
import { parsePlan } from '../../../../games/maze/rules/v3/level-text';
import type { GameRecords } from '../../../archive/game-records';
import { inSlices } from '../../../archive/merge';
import { itemList, levelIndex } from '../../../formats/archive';
import { title } from '../../../ipc/schemas';
import { addContestMaze, allContestMazes } from './queries';

const contestMaze = z.object({ name: title.check(z.minLength(1)), level: levelIndex });
const outline = z.object({ contests: itemList });

/** The library of contest mazes. The lab's bots are not here: no archive may carry a command. */
export const mazeRecords: GameRecords<z.infer<typeof contestMaze>[]> = {
  gather: (queries, levels) => ({
    contests: allContestMazes(queries).flatMap(({ id, name }) => levels.place(id, (level) => ({ name, level }))),
  }),

  check(section, { each, textAt }) {
    const lists = outline.safeParse(section).data;
    if (!lists) throw new Problem('file-altered');
    return each(lists.contests, contestMaze, (maze) => {
      parsePlan(textAt(maze.level));
      return maze;
    });
  },

  async merge(database, mazes, { textAt }) {
    let added = 0;
    await inSlices(database, mazes, ({ name, level }) => {
      if (addContestMaze(database.queries, name, textAt(level)).isNew) added++;
    });
    return added;
  },

  carryOver(standIn, disk) {
    for (const { name, level } of allContestMazes(standIn)) addContestMaze(disk, name, level);
  },
};
