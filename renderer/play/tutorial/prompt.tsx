import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { ActionKeys } from '../../ui/controls/keys';
import { changePreferences, useArcade } from '../../platform/data/arcade';
import type { Bindings } from '../../platform/input/actions';
import type { Tutorial, TutorialStep } from './tutorial';
import './prompt.css';

const preferenceOf = ({ id }: Pick<TutorialStep, 'id'>): string => `learnt ${id}`;

/** The step to show. It also stores the remembered steps as they are done, so a run with no prompt stores none. */
function useStep<State>(tutorial: Tutorial<State>): TutorialStep<State> | undefined {
  const done = useStore(tutorial.done);
  const due = useStore(tutorial.due);
  useEffect(() => {
    for (const step of tutorial.steps) {
      const isNew =
        step.isRemembered && done.includes(step.id) && !useArcade.getState().preferences[preferenceOf(step)];
      if (isNew) changePreferences({ [preferenceOf(step)]: true });
    }
  }, [tutorial, done]);
  return useArcade(({ preferences }) => due.find((step) => !(step.isRemembered && preferences[preferenceOf(step)])));
}

interface TutorialPromptProps<State> {
  readonly tutorial: Tutorial<State>;
  readonly isHidden?: boolean;
  /** A panel is larger than a line, and shows both keys of each action. */
  readonly look?: 'line' | 'panel';
  /** A seat's keys, in a match. */
  readonly bindings?: Bindings;
}

/** Its element stays mounted while there is no step, so that a screen reader announces the next. */
export function TutorialPrompt<State>({
  tutorial,
  isHidden,
  look = 'line',
  bindings,
}: TutorialPromptProps<State>): ReactNode {
  const step = useStep(tutorial);
  const isPanel = look === 'panel';
  return (
    <output className={isPanel ? 'prompt-holder' : 'prompt'}>
      {step && !isHidden && (
        <span key={step.id} className={isPanel ? 'panel prompt-panel' : undefined} data-urgent={step.isUrgent}>
          {step.actions && <ActionKeys all={isPanel} actions={step.actions} bindings={bindings} />}
          {isPanel && step.padButton && <kbd className="prompt-pad">{step.padButton}</kbd>}
          {step.text()}
        </span>
      )}
    </output>
  );
}
