import { type Mode, revisionOf } from '../../core/mode';
import { soLongCode } from './rules/random/code';
import { randomSetup } from './rules/random/random-map';
import { claimedRandomMap, randomMapTitle } from './rules/random/random-maps';
import { REVISIONS } from './rules/revisions';
import { soLongRules } from './rules/rules';
import { soLongTrophies } from './trophies';

export const puzzle: Mode = {
  id: 'puzzle',
  rules: soLongRules,
  revisions: REVISIONS,
  score: { unit: 'moves', better: 'lower', tieBreak: 'time' },
  code: soLongCode,
  trophies: soLongTrophies,
  daily: (key) => randomSetup(key, 'medium', true),
  demo: async (key) => (await import('./bots/demo')).soLongDemo(key),
  logLine: ({ player, title, outcome }) =>
    outcome.finished ? `User ${player} finished ${title} in ${outcome.score} moves` : undefined,
  titleOf(setup) {
    const map = claimedRandomMap(setup);
    return map ? randomMapTitle(map) : '';
  },
  variantOf: (run) => revisionOf(REVISIONS, run).kind,
};
