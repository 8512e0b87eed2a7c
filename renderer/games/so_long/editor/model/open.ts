import { create } from 'zustand';
import type { Draft } from '../../../../../electron/games/so_long/shared/channels';
import { goTo, isOnPage } from '../../../../platform/navigation/places';

/** The pending request to open a map. At first it asks for the draft, or else a new map. */
export const useRequest = create<{ request: { readonly start?: Draft } | null }>(() => ({ request: {} }));

/** With no `start`, carries on the unsaved draft or begins a new map. */
export function openEditor(start?: Draft): void {
  useRequest.setState({ request: { start } });
  if (!isOnPage('so_long', 'editor')) goTo({ screen: 'game', game: 'so_long', page: 'editor' });
}
