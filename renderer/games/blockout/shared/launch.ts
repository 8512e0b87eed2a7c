import { classic } from '../../../../games/blockout/classic/mode';
import { expedition } from '../../../../games/blockout/expedition/mode';
import { changePreferences, useArcade } from '../../../platform/data/arcade';
import { t } from '../../../../games/text/translate';
import type { RevisionId } from '../../../../games/core/game';
import type { MatchChoice } from '../../../play/mode/frontend';
import type { Launch } from '../../../play/mode/launch';
import { modeOf } from '../../../../games/core/registry';
import { generateKey } from '../../../../games/core/key';

const BY_ID = { classic, expedition };
export type Mode = keyof typeof BY_ID;
export const MODES = Object.keys(BY_ID) as Mode[];

export function blockoutModeOf(revision: RevisionId): Mode {
  const { id } = modeOf(revision);
  const mode = MODES.find((known) => known === id);
  if (!mode) throw new Error(`Blockout's panels do not know the mode ${id}`);
  return mode;
}

/** A player who has chosen none yet starts with the first. */
export function lastMode(): Mode {
  return MODES.find((mode) => mode === useArcade.getState().preferences.blockoutMode) ?? MODES[0]!;
}

export function rememberMode(blockoutMode: Mode): void {
  if (blockoutMode !== lastMode()) changePreferences({ blockoutMode });
}

export function chosenLaunch(mode: Mode, key: string): Launch {
  return { setup: BY_ID[mode].daily(key) };
}

export function randomLaunch(mode: Mode): Launch {
  return { setup: { ...BY_ID[mode].daily(generateKey(Math.random)), keyChosen: false } };
}

export function matchChoices(mode: Mode, picture: string): MatchChoice[] {
  const [name, goal] = [t(`blockout.modes.${mode}.name`), t('blockout.match.goal')];
  return [{ id: mode, name, goal, picture, launch: () => randomLaunch(mode) }];
}
