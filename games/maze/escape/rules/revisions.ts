import type { Setup } from '../../../core/game';
import type { Revision } from '../../../core/mode';
import type { MazeSettings } from '../../shared/settings';
import type { DesignSettings } from './design';

export interface EscapeRevision extends Revision {
  /** Whether its mazes have loops, or come from a file. */
  readonly loops: boolean;
}

// Both are offered for new play: a perfect maze stays on the first, with its boards and codes.
const PERFECT: EscapeRevision = { rulesVersion: 1, loops: false };
const LOOPED: EscapeRevision = { rulesVersion: 3, loops: true };

export const REVISIONS: readonly EscapeRevision[] = [PERFECT, LOOPED];

export function mazeSetup({ width, height, algorithm, fog }: MazeSettings, key: string, keyChosen: boolean): Setup {
  const settings = { width, height, algorithm, fog };
  return { game: 'maze', rulesVersion: PERFECT.rulesVersion, settings, level: null, key, keyChosen };
}

export function loopedSetup(
  { width, height, algorithm, loops, fog }: DesignSettings,
  key: string,
  keyChosen: boolean,
): Setup {
  const settings = { width, height, algorithm, loops, fog };
  return { game: 'maze', rulesVersion: LOOPED.rulesVersion, settings, level: null, key, keyChosen };
}

export function contestSetup(level: string, fog: boolean): Setup {
  return { game: 'maze', rulesVersion: LOOPED.rulesVersion, settings: { fog }, level, key: '', keyChosen: false };
}
