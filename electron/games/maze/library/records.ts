import * as z from 'zod/mini';
import { parsePlan } from '../../../../games/maze/escape/rules/level-text';
import type { GameRecords, LevelList } from '../../../services/archive/game-records';
import { levelIndex } from '../../../formats/archive';
import { title } from '../../../contract/schemas';
import type { Queries } from '../../../storage/queries/queries';
import { addContestMaze, contestNames } from './queries';

const contestMaze = z.object({ name: title.check(z.minLength(1)), level: levelIndex });

type ArchivedMaze = z.infer<typeof contestMaze>;

function* gatherMazes(queries: Queries, levels: LevelList): Generator<ArchivedMaze> {
  for (const { id, name } of contestNames(queries)) yield* levels.place(id, (level) => ({ name, level }));
}

/** The library of contest mazes. The lab's bots are not here: no archive may carry a command. */
export const mazeRecords: GameRecords<Iterable<ArchivedMaze>> = {
  gather: (queries, levels) => ({ contests: gatherMazes(queries, levels) }),

  check({ each, textAt }) {
    return each('contests', contestMaze, (maze) => {
      parsePlan(textAt(maze.level));
      return maze;
    });
  },

  merge(queries, mazes, { textAt, each }) {
    return each(mazes, ({ name, level }) => addContestMaze(queries, name, textAt(level)).isNew);
  },
};
