import type { Action } from '../../../platform/input/actions';

/** What a player can be seen to have learnt. */
export type Deed = 'move' | 'gem' | 'undo' | 'hint' | 'wait';

export interface Lesson {
  readonly deed: Deed;
  /** The campaign map that teaches it. */
  readonly map: string;
  readonly actions: readonly Action[];
  readonly padButton?: string;
  /** It waits for this. */
  readonly after?: Deed;
}

const LESSONS: readonly Lesson[] = [
  { deed: 'move', map: 'clearing', actions: ['up', 'left', 'down', 'right'], padButton: '✚' },
  { deed: 'gem', map: 'clearing', actions: [] },
  { deed: 'undo', map: 'fork', actions: ['undo'], padButton: 'X', after: 'move' },
  { deed: 'hint', map: 'fairy-ring', actions: ['hint'], padButton: 'Y' },
  { deed: 'wait', map: 'hold-still', actions: ['wait'], padButton: 'RB' },
];

export function lessonOn(map: string, done: readonly Deed[]): Lesson | undefined {
  // A hint costs the medal, so nobody need take one to be rid of its prompt.
  const isLearnt = (deed: Deed): boolean => done.includes(deed === 'hint' && done.includes('gem') ? 'gem' : deed);
  return LESSONS.find(
    (lesson) => lesson.map === map && !isLearnt(lesson.deed) && (!lesson.after || isLearnt(lesson.after)),
  );
}
