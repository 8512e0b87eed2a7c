import { arenaMode } from '../../core/arena/arena-mode';
import { REVISIONS } from './rules/revisions';
import { siegeRules } from './rules/rules';

export const siege = arenaMode('blockout', {
  id: 'siege',
  rules: siegeRules,
  revisions: REVISIONS,
  loadBot: async () => (await import('./bots/bot')).siegeBot,
});
