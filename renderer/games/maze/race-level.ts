import type { ContestImport } from '../../../electron/games/maze/library/channels';
import type { Launch } from '../../play/mode/launch';
import { canBePlayed, contestOf } from './library/contest';

export function raceLevelIn({ lone }: ContestImport): Launch | null {
  return lone && canBePlayed(lone) ? contestOf(lone) : null;
}
