import type { LucideIcon } from 'lucide-react';
import type { RevisionId, Setup } from '../../../../games/core/game';
import { changePreferences, useArcade } from '../../../platform/data/arcade';
import { frontendOf, type ModeFrontend, modeFrontendOf } from '../../../play/mode/frontend';
import type { MouseMode } from './steering';

/** A mode's frontend, with what Blockout's shared panels show of it. */
export interface BlockoutMode extends ModeFrontend {
  /** For its card on the start panel, as is `pitch`. */
  readonly picture: string;
  pitch(): string;
  /** For the button that leads to it from another mode's pause, as is `switchLabel`. */
  readonly icon: LucideIcon;
  switchLabel(): string;
  /** For a mode with settings: a key's setup on those that the player last chose. Matches do not use it. */
  ownSetup?(key: string): Setup;
  /** The heading after a lost ball. */
  lostHeading(lives: number): string;
  readonly mouse: {
    /** The name of the stored preference that holds the player's mouse mode. */
    readonly preference: string;
    readonly defaultMode: MouseMode;
    /** Its label in Settings. */
    settingLabel(): string;
    /** What a left click does. */
    clickHint(): string;
  };
}

/** frontend.ts checks that each of its modes has this type. */
export function blockoutModes(): readonly BlockoutMode[] {
  return frontendOf('blockout').modes as readonly ModeFrontend[] as readonly BlockoutMode[];
}

export function blockoutModeOf(revision: RevisionId): BlockoutMode {
  return modeFrontendOf(revision) as BlockoutMode;
}

/** A player who has chosen no mode yet starts with the first. */
export function lastMode(): BlockoutMode {
  const modes = blockoutModes();
  return modes.find(({ mode }) => mode.id === useArcade.getState().preferences.blockoutMode) ?? modes[0]!;
}

export function rememberMode(chosen: BlockoutMode): void {
  if (chosen !== lastMode()) changePreferences({ blockoutMode: chosen.mode.id });
}
