import { blockoutRules } from './blockout/rules/rules';
import type { Rules, Setup } from './core/game';
import { Problem } from './core/problem';
import { mazeRules } from './maze/rules/rules';
import { soLongRules } from './so_long/rules/rules';

/** Every version of every game. A released version never changes or leaves: stored runs depend on it. */
export const ALL_RULES: readonly Rules[] = [soLongRules, blockoutRules, mazeRules];

export function rulesFor({ game, rulesVersion }: Pick<Setup, 'game' | 'rulesVersion'>): Rules {
  const rules = ALL_RULES.find((entry) => entry.game === game && entry.version === rulesVersion);
  if (!rules) throw new Problem('newer-rules', { version: rulesVersion });
  return rules;
}
