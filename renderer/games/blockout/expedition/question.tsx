import { ArrowLeft } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { currentBindings } from '../../../platform/data/arcade';
import { actionFor } from '../../../platform/input/actions';
import { moveFocus } from '../../../platform/input/focus';
import { useKeys } from '../../../platform/input/use-keys';
import { LONGEST_FRAME_MS } from '../shared/controller';
import { QUIET_MS } from './picker';

export interface ShownAnswer {
  readonly id: string;
  /** Colours its card. An answer without one is a small button under the cards. */
  readonly family?: string;
  readonly card: ReactNode;
}

export interface QuestionContent {
  readonly heading: string;
  readonly note: string;
  readonly answers: readonly ShownAnswer[];
}

interface QuestionProps extends QuestionContent {
  readonly onAnswer: (place: number) => void;
  readonly onLeave: () => void;
  /** Shown under the cards. */
  readonly children: ReactNode;
}

export function hasManyCards(answers: readonly ShownAnswer[]): boolean {
  return answers.filter(({ family }) => family).length > 3;
}

/** Cards to pick one of, over a paused run. */
export function Question({ heading, note, answers, onAnswer, onLeave, children }: QuestionProps): ReactNode {
  const headingId = useId();
  const [earlyPresses, setEarlyPresses] = useState(0);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    // Counted in frames: a pad is not polled during a stall, so a stall must not count as time with no press.
    let [quietMs, lastAt] = [0, performance.now()];
    let frame = requestAnimationFrame(function count(now: number): void {
      quietMs += Math.min(now - lastAt, LONGEST_FRAME_MS);
      lastAt = now;
      if (quietMs >= QUIET_MS) setReady(true);
      else frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [earlyPresses]);
  const press = (act: () => void): void => (ready ? act() : setEarlyPresses(earlyPresses + 1));
  const onKey = (event: KeyboardEvent): void => {
    const isArrow = event.code.startsWith('Arrow');
    const action = actionFor(event.code, currentBindings());
    if ((event.repeat && event.code !== 'Tab') || (isArrow && !ready)) event.preventDefault();
    // The arrows move the focus everywhere. Whoever steers with other keys can use those too.
    else if (ready && !isArrow && (action === 'left' || action === 'right')) moveFocus(action === 'left' ? -1 : 1, 0);
  };
  useKeys(({ code, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return;
    const place = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
    if (answers[place]) press(() => onAnswer(place));
  });
  return (
    <section className="question" aria-labelledby={headingId} data-ready={ready} onKeyDownCapture={onKey}>
      <header>
        <h2 id={headingId}>{heading}</h2>
        <p className="muted">{note}</p>
      </header>
      <div className="question-cards" data-many={hasManyCards(answers)}>
        {answers.map(({ id, family, card }, place) => (
          <button
            key={id}
            type="button"
            autoFocus={place === 0}
            className={family ? 'question-card' : 'question-other'}
            data-answer={id}
            data-family={family}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => press(() => onAnswer(place))}
            onPointerMove={(event) => ready && event.currentTarget.focus()}
          >
            <kbd aria-hidden>{place + 1}</kbd>
            {card}
          </button>
        ))}
      </div>
      <footer>
        {children}
        <Button tone="quiet" icon={ArrowLeft} onClick={() => press(onLeave)}>
          {t('blockout.expedition.choice.later')}
        </Button>
      </footer>
    </section>
  );
}
