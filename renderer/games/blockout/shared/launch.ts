import { blockoutSetup } from '../../../../games/blockout/classic/rules/rules';
import { expeditionSetup } from '../../../../games/blockout/expedition/rules/rules';
import type { RuleSetId } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import { ruleSetOf } from '../../../../games/core/registry';
import { changePreferences, useArcade } from '../../../platform/data/arcade';
import type { Launch } from '../../../play/mode/game-module';

export const MODES = ['classic', 'expedition'] as const;
export type Mode = (typeof MODES)[number];

const SETUPS = { classic: blockoutSetup, expedition: expeditionSetup };

function toMode(name: unknown): Mode {
  return MODES.find((mode) => mode === name) ?? 'classic';
}

export function modeOf(ruleSet: RuleSetId): Mode {
  return toMode(ruleSetOf(ruleSet).mode);
}

export function lastMode(): Mode {
  return toMode(useArcade.getState().preferences.blockoutMode);
}

export function rememberMode(blockoutMode: Mode): void {
  if (blockoutMode !== lastMode()) changePreferences({ blockoutMode });
}

export function randomLaunch(mode: Mode): Launch {
  return { setup: SETUPS[mode](generateKey(Math.random), false) };
}

export function chosenLaunch(mode: Mode, key: string): Launch {
  return { setup: SETUPS[mode](key, true) };
}
