import { create } from 'zustand';
import type { VerdictQuery } from '../../../../electron/games/so_long/shared/channels';
import { goHome, goTo, isOnPage } from '../../../platform/navigation/places';

const UNFILTERED: VerdictQuery = { scope: 'all', kind: 'all', fault: '', page: 0 };

/** What the table shows. It outlives the screen, so that coming back finds it as it was left. */
export const useVerdictView = create<VerdictQuery>(() => UNFILTERED);

/** With no `view`, the table is as it was left. */
export function openVerdicts(view?: Partial<VerdictQuery>): void {
  if (view) useVerdictView.setState({ ...UNFILTERED, ...view });
  if (isOnPage('so_long', 'verdicts')) return;
  // A drop can interrupt a game. That run then waits on the launcher, and Back must not lead into it.
  if (!isOnPage('so_long', 'menu') && !isOnPage('so_long', 'library')) goHome();
  goTo({ screen: 'game', game: 'so_long', page: 'verdicts' });
}
