import { create } from 'zustand';
import { goTo, useNavigation } from '../../../state/navigation';

export interface Draft {
  readonly name: string;
  readonly rows: readonly string[];
}

/** What the editor has been asked to open and has not yet. It starts as a request for the draft or a new map. */
export const useRequest = create<{ request: { readonly start?: Draft } | null }>(() => ({ request: {} }));

/** With no `start`, carries on the unsaved draft or begins a new map. */
export function openEditor(start?: Draft): void {
  useRequest.setState({ request: { start } });
  if (useNavigation.getState().visits.at(-1)!.place.screen !== 'editor') goTo({ screen: 'editor' });
}
