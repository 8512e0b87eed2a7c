import { tagRules } from '../../../../games/maze/tag/rules/rules';
import { TagView } from '../../../../games/maze/tag/view/view';
import { arenaModule } from '../../../play/mode/arena-module';
import { TUNE } from '../escape/music';

export const tagModule = arenaModule(
  tagRules,
  (level, services) => Promise.resolve(new TagView(level, services)),
  TUNE,
);
