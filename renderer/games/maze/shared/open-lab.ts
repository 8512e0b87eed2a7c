import { useEffect } from 'react';
import { create } from 'zustand';
import type { LabChoices } from '../../../../electron/games/maze/lab/channels';
import type { Setup } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import type { TitledSetup } from '../../../../games/core/mode';
import { micromouseSetup } from '../../../../games/maze/escape/rules/setups';
import { DEFAULT_ROBOT } from '../../../../games/maze/lab/robot';
import { ask } from '../../../platform/ipc';
import { goTo } from '../../../platform/navigation/places';
import { reportFault } from '../../../platform/navigation/toasts';

/** `debug` is the bench with one bot, which goes straight to what went wrong. */
export type LabPage = 'lab' | 'bench' | 'debug' | 'suite' | 'editor';

const useStored = create<{ readonly choices?: LabChoices }>(() => ({}));
let loading: Promise<void> | undefined;

function firstChoices(): LabChoices {
  return {
    maze: { setup: micromouseSetup(generateKey(Math.random), false), title: '' },
    first: 'explorer',
    second: 'flood-fill',
    robot: DEFAULT_ROBOT,
    runsOnSave: false,
    mazes: { kind: 'generated' },
  };
}

function load(): Promise<void> {
  loading ??= ask('lab.choices')
    .catch(reportFault)
    .then((stored) => useStored.setState({ choices: stored ?? firstChoices() }));
  return loading;
}

/** The lab as it was left, also on an earlier day. Undefined until that has been read. */
export function useLabChoices(): LabChoices | undefined {
  useEffect(() => void load(), []);
  return useStored((state) => state.choices);
}

/** For after the choices have been read. */
export function chooseInLab(change: Partial<LabChoices>): void {
  const choices = { ...useStored.getState().choices!, ...change };
  useStored.setState({ choices });
  void ask('lab.remember', choices);
}

export function goToLab(page: LabPage, maze?: TitledSetup): void {
  if (useStored.getState().choices === undefined) return void load().then(() => goToLab(page, maze));
  chooseInLab(maze ? { maze: { setup: maze.setup, title: maze.title.slice(0, 255) } } : {});
  goTo({ screen: 'game', game: 'maze', page });
}

export function openLab(setup: Setup, title: string): void {
  goToLab('lab', { setup, title });
}
