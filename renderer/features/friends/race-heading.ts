import { foldName } from '../../../games/core/player-name';
import { t } from '../../../games/text/translate';
import type { RaceResult } from '../../play/hud/race';
import type { Launch } from '../../play/mode/launch';

/** Nobody beats anybody by a claim, or in a race against themselves. Undefined where there is no verdict. */
export function raceHeading({ name, verdict }: RaceResult, { opponent }: Launch, player: string): string | undefined {
  if (!verdict) return undefined;
  if (opponent?.kind === 'claim') return t(`friends.race.claim.${verdict}`, { name });
  const isOwn = opponent?.kind === 'ghost' && foldName(name) === foldName(player);
  return isOwn ? t(`friends.race.own.${verdict}`) : t(`result.race.${verdict}`, { name });
}
