import { rushRules } from '../../../../games/so_long/rush/rules/rules';
import { RushView } from '../../../../games/so_long/rush/view/view';
import { loadSheet } from '../../../../games/so_long/shared/view/sheet';
import { arenaModule } from '../../../play/mode/arena-module';
import { TUNES } from '../puzzle/music';

export const rushModule = arenaModule(
  rushRules,
  async (level, services) => new RushView(level, services, await loadSheet()),
  TUNES.ruins,
);
