import { create } from 'zustand';
import type { Draft } from '../../../../../electron/games/so_long/shared/channels';
import { goTo, isOnPage } from '../../../../platform/navigation/places';

/** What the editor has been asked to open and has not yet. It starts as a request for the draft or a new map. */
export const useRequest = create<{ request: { readonly start?: Draft } | null }>(() => ({ request: {} }));

/** With no `start`, carries on the unsaved draft or begins a new map. */
export function openEditor(start?: Draft): void {
  useRequest.setState({ request: { start } });
  if (!isOnPage('so_long', 'editor')) goTo({ screen: 'game', game: 'so_long', page: 'editor' });
}
