import { createStore, type StoreApi } from 'zustand';
import { campaignMapOf, type HardMapId } from '../../../../games/so_long/shared/campaign';

/** A hard map's first hint: its idea, in words. It never enters the run. */
export interface Insight {
  readonly mapId: HardMapId;
  readonly isShown: StoreApi<boolean>;
}

/** Kept until the app closes, since a hard map takes many restarts. */
const insights = new Map<string, Insight>();

export function insightOn(title: string, player: string | null): Insight | undefined {
  const map = campaignMapOf(title);
  if (!map || !('hard' in map)) return undefined;
  const key = `${map.id} ${player}`;
  if (!insights.has(key)) insights.set(key, { mapId: map.id, isShown: createStore<boolean>(() => false) });
  return insights.get(key);
}
