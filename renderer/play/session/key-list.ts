import { t } from '../../../games/text/translate';
import type { GameModule } from '../mode/game-module';
import { currentBindings } from '../../platform/data/arcade';

/** The editor starts a trial with the same key. */
export const TRIAL_KEY = 'KeyT';

export interface KeyListEntry {
  readonly codes: readonly string[];
  readonly label: string;
}

/** A game's keys, Esc among them. With `all`, each action's second key too. */
export function keyList(module: GameModule, { trial = false, all = false }): KeyListEntry[] {
  const bindings = currentBindings();
  const entries = module.keyHints().map(({ actions, label }) => ({
    label,
    codes: (all ? [0, 1] : [0]).flatMap((slot) => actions.flatMap((action) => bindings[action][slot] ?? [])),
  }));
  const label = t(trial ? 'play.endTrial' : `play.${module.escape}`);
  const codes = trial ? [TRIAL_KEY, 'Escape'] : ['Escape'];
  const twin = entries.find((entry) => entry.label === label);
  twin?.codes.push(...codes);
  return twin ? entries : [...entries, { label, codes }];
}
