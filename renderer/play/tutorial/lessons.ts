import { changePreferences, useArcade } from '../../platform/data/arcade';

const preferenceOf = (lesson: string): string => `learnt ${lesson}`;

/** The first of some controls that the player has never used. */
export function useLesson<Lesson extends string>(lessons: readonly Lesson[]): Lesson | undefined {
  return useArcade(({ preferences }) => lessons.find((lesson) => !preferences[preferenceOf(lesson)]));
}

export function learn(lesson: string): void {
  if (!useArcade.getState().preferences[preferenceOf(lesson)]) changePreferences({ [preferenceOf(lesson)]: true });
}
