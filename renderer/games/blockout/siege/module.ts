import { siegeRules } from '../../../../games/blockout/siege/rules/rules';
import { SiegeView } from '../../../../games/blockout/siege/view/view';
import { arenaModule } from '../../../play/mode/arena-module';
import { TUNE } from '../classic/music';

export const siegeModule = arenaModule(
  siegeRules,
  (level, services) => Promise.resolve(new SiegeView(level, services)),
  TUNE,
);
