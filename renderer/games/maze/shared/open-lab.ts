import { create } from 'zustand';
import type { TitledSetup } from '../../../../games/core/mode';
import type { Setup } from '../../../../games/core/game';
import { goTo } from '../../../platform/navigation/places';

interface LabChoices {
  /** Null until the lab is first opened. */
  readonly maze: TitledSetup | null;
  /** Each is a built-in bot's name or an outside bot's id. */
  readonly first: string;
  readonly second: string | null;
}

/** Outlives the page, so that coming back finds the bench as it was left. */
export const useLabChoices = create<LabChoices>(() => ({ maze: null, first: 'explorer', second: 'flood-fill' }));

export function openLab(setup: Setup, title: string): void {
  useLabChoices.setState({ maze: { setup, title } });
  goTo({ screen: 'game', game: 'maze', page: 'lab' });
}
