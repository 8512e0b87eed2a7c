import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { useLesson } from '../../../play/tutorial/lessons';
import { Prompt } from '../../../play/tutorial/prompt';
import type { Mode } from './launch';

const ACTIONS = { steer: ['left', 'right'], launch: ['up'] } as const;
const LESSONS = { classic: ['steer'], expedition: ['steer', 'launch'] } as const;

export function Lesson({ mode, isShown }: { readonly mode: Mode; readonly isShown: boolean }): ReactNode {
  const lesson = useLesson(LESSONS[mode]);
  return (
    <Prompt
      advice={lesson && isShown ? { actions: ACTIONS[lesson], text: t(`blockout.lessons.${lesson}`) } : undefined}
    />
  );
}
