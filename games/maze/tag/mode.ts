import { arenaMode } from '../../core/arena/arena-mode';
import { REVISIONS } from './rules/revisions';
import { tagRules } from './rules/rules';

export const tag = arenaMode('maze', {
  id: 'tag',
  rules: tagRules,
  revisions: REVISIONS,
  loadBot: async () => (await import('./bots/bot')).tagBot,
});
