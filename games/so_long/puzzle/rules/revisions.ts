import type { Setup } from '../../../core/game';
import type { Revision } from '../../../core/mode';
import { isBonusLevel } from '../../shared/pieces';

export interface PuzzleRevision extends Revision {
  /** Only a bonus map may have pieces or a second exit, and only there may the hero wait. */
  readonly kind: 'ordinary' | 'bonus';
}

// Both are offered for new play: a map with no piece stays on the first, with its boards and codes.
const ORDINARY: PuzzleRevision = { rulesVersion: 1, kind: 'ordinary' };
const BONUS: PuzzleRevision = { rulesVersion: 2, kind: 'bonus' };

export const REVISIONS: readonly PuzzleRevision[] = [ORDINARY, BONUS];

function setupOf({ rulesVersion }: PuzzleRevision, level: string): Setup {
  return { game: 'so_long', rulesVersion, settings: {}, level, key: '', keyChosen: false };
}

export function soLongSetup(rows: readonly string[]): Setup {
  return setupOf(ORDINARY, rows.join('\n'));
}

export function bonusSetup(level: string): Setup {
  return setupOf(BONUS, level);
}

/** How a map's text is played today. A run or a par that is stored names its own revision, and does not come here. */
export function mapSetup(text: string): Setup {
  return setupOf(isBonusLevel(text) ? BONUS : ORDINARY, text);
}
