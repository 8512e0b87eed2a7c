import { arenaMode } from '../../core/arena/arena-mode';
import { REVISIONS } from './rules/revisions';
import { rushRules } from './rules/rules';

export const rush = arenaMode('so_long', {
  id: 'rush',
  rules: rushRules,
  revisions: REVISIONS,
  loadBot: async () => (await import('./bots/bot')).rushBot,
});
