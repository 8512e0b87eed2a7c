import type { ImportResult } from '../../../electron/games/so_long/shared/channels';
import type { Launch } from '../../play/mode/launch';
import { mapLaunch } from './shared/launch';

export async function raceLevelIn({ lone }: ImportResult): Promise<Launch | null> {
  return lone && !lone.unwinnable ? mapLaunch(lone) : null;
}
