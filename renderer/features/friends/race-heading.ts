import { foldName } from '../../../games/core/player-name';
import { t } from '../../../games/text/translate';
import type { RaceResult } from '../../play/hud/race';
import type { Launch } from '../../play/mode/launch';

/** Undefined where there is no winner to name: against a claim, or against the player's own run. */
export function raceHeading({ name, verdict }: RaceResult, { opponent }: Launch, player: string): string | undefined {
  if (!verdict) return undefined;
  if (opponent?.kind === 'claim') return t(`friends.race.claim.${verdict}`, { name });
  const isOwn = opponent?.kind === 'ghost' && foldName(name) === foldName(player);
  return isOwn ? t(`friends.race.own.${verdict}`) : t(`result.race.${verdict}`, { name });
}
