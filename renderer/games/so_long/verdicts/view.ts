import { create } from 'zustand';
import type { VerdictQuery } from '../../../../electron/games/so_long/shared/channels';
import { openPage } from '../shared/open-page';

const UNFILTERED: VerdictQuery = { scope: 'all', kind: 'all', fault: '', page: 0 };

/** What the table shows. It outlives the screen, so that coming back finds it as it was left. */
export const useVerdictView = create<VerdictQuery>(() => UNFILTERED);

/** With no `view`, the table is as it was left. */
export function openVerdicts(view?: Partial<VerdictQuery>): void {
  if (view) useVerdictView.setState({ ...UNFILTERED, ...view });
  openPage('verdicts');
}
