import { create } from 'zustand';
import { DEFAULT_ALGORITHM } from '../../../../games/maze/shared/settings';
import { BOTS } from '../../../../games/maze/escape/bots/bots';
import { type Draft, editDraft, type Activity } from './draft';
import type { LineUp } from './line-up';
import { useEntrants, type Entrant } from '../races/racers';

interface MenuState {
  /** Null on the activity screen. */
  readonly activity: Activity | null;
  /** Whether the bots have been picked, in an activity that has some. */
  readonly linedUp: boolean;
  readonly lineUp: LineUp;
  readonly draft: Draft;
  /** Whether the size screen shows its fields, or a preview in their place. */
  readonly showsOptions: boolean;
}

/** Outlives the menu, so that coming back from a maze finds the size screen as it was left. */
export const useMazeMenu = create<MenuState>(() => ({
  activity: null,
  linedUp: false,
  lineUp: {
    pair: ['right-hand', 'flood-fill'],
    opponent: 'flood-fill',
    speed: 'slow',
    // Until it has seen a loop the explorer walks as flood fill does, so the two would draw most rounds.
    entrants: BOTS.filter((bot) => bot !== 'explorer'),
    rounds: '100',
  },
  draft: { width: '31', height: '21', algorithm: DEFAULT_ALGORITHM, loops: '0', fog: false, key: '' },
  showsOptions: false,
}));

export function chooseActivity(activity: Activity | null): void {
  // A key belongs to the activity that it was typed in. Kept, it would silently fix the maze of another.
  useMazeMenu.setState(({ draft }) => ({ activity, linedUp: false, draft: { ...draft, key: '' } }));
}

export function showOptions(showsOptions: boolean): void {
  useMazeMenu.setState({ showsOptions });
}

export function setLinedUp(linedUp: boolean): void {
  useMazeMenu.setState({ linedUp });
}

export function changeLineUp(change: Partial<LineUp>): void {
  useMazeMenu.setState(({ lineUp }) => ({ lineUp: { ...lineUp, ...change } }));
}

export function changeDraft(change: Partial<Draft>): void {
  useMazeMenu.setState(({ draft }) => ({ draft: editDraft(draft, change) }));
}

interface ChosenLineUp extends Pick<LineUp, 'speed' | 'rounds'> {
  readonly pair: readonly [Entrant, Entrant];
  readonly opponent: Entrant;
  readonly entrants: readonly Entrant[];
}

/** The chosen bots. One that has been removed from the lab is replaced by a built-in one. */
export function useLineUp(): ChosenLineUp {
  const { pair, opponent, entrants, speed, rounds } = useMazeMenu((state) => state.lineUp);
  const all = useEntrants();
  const named = (wanted: string, fallback = 0): Entrant => all.find(({ id }) => id === wanted) ?? all[fallback]!;
  return {
    pair: [named(pair[0]), named(pair[1], 1)],
    opponent: named(opponent),
    entrants: all.filter(({ id }) => entrants.includes(id)),
    speed,
    rounds,
  };
}
