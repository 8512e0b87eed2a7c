import { t } from '../../../games/text/translate';
import type { ModeModule } from '../mode/mode-module';
import { currentBindings } from '../../platform/data/arcade';
import type { RevisionId } from '../../../games/core/game';

/** The editor starts a test play with the same key. */
export const TEST_PLAY_KEY = 'KeyT';

export interface KeyListEntry {
  readonly codes: readonly string[];
  readonly label: string;
}

/** A game's keys, Esc among them. With `all`, each action's second key too. */
export function keyList(module: ModeModule, revision: RevisionId, { testPlay = false, all = false }): KeyListEntry[] {
  const bindings = currentBindings();
  const entries = module.controls.keyHints(revision).map(({ actions, label }) => ({
    label,
    codes: (all ? [0, 1] : [0]).flatMap((slot) => actions.flatMap((action) => bindings[action][slot] ?? [])),
  }));
  const label = t(testPlay ? 'play.endTestPlay' : `play.${module.controls.escape}`);
  const codes = testPlay ? [TEST_PLAY_KEY, 'Escape'] : ['Escape'];
  const duplicate = entries.find((entry) => entry.label === label);
  duplicate?.codes.push(...codes);
  return duplicate ? entries : [...entries, { label, codes }];
}
