import type { Run } from '../../../../games/core/run';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { t } from '../../../../games/text/translate';
import { useArcade } from '../../../platform/data/arcade';
import { ask } from '../../../platform/ipc';
import type { Place } from '../../../platform/navigation/places';
import type { Launch } from '../../../play/mode/launch';
import { isEndingDue } from './endings';
import { type Stop, stopsOf } from './stops';

export const ENDING_PAGE: Place = { screen: 'game', game: 'so_long', page: 'ending' };

export function describeLock({ medals }: Stop): string {
  return t('so_long.road.lock', { count: medals.needed, held: medals.held });
}

/** Every solo run is asked this, so that no screen leads into a locked map. Only a friend's challenge does. */
export async function whyLocked({ title = '', opponent }: Launch): Promise<string | undefined> {
  const entry = campaignMapOf(title);
  if (!entry || !('hard' in entry) || opponent?.kind === 'claim') return undefined;
  if (opponent?.kind === 'ghost' && (await ask('runs.find', { id: opponent.runId }))?.origin === 'imported')
    return undefined;
  const stop = stopsOf(await ask('maps.campaign')).find((each) => each.title === title)!;
  return stop.isOpen ? undefined : describeLock(stop);
}

export async function endingAfter({ title }: Run): Promise<Place | undefined> {
  if (!campaignMapOf(title)) return undefined;
  const stops = stopsOf(await ask('maps.campaign'));
  return isEndingDue(stops, title, useArcade.getState().preferences.soLongEnding) ? ENDING_PAGE : undefined;
}
