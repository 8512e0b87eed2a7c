import { type ReactNode, useEffect, useRef } from 'react';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { Answer } from './answers';
import { Icon } from './picture';

const ICONS = { none: 'coins', home: 'prize', on: 'lantern' } as const;

function Card({ answer }: { readonly answer: Answer }): ReactNode {
  const { price, isOpen } = answer;
  const entry = answer.price === null ? (`answers.${answer.id}` as const) : (`relics.${answer.id}` as const);
  return (
    <>
      <Icon name={answer.price === null ? ICONS[answer.id] : answer.id} />
      <b>{t(`maze.descent.${entry}.name`)}</b>
      <span>{t(`maze.descent.${entry}.effect`)}</span>
      {price !== null && (
        <em>{t(`maze.descent.camp.${isOpen ? 'price' : 'tooDear'}`, { points: formatNumber(price) })}</em>
      )}
    </>
  );
}

interface QuestionProps {
  readonly answers: readonly Answer[];
  /** The highlighted card. */
  readonly place?: number;
  /** In a match the focus belongs to neither side. */
  readonly takesFocus?: boolean;
  readonly onPoint?: (place: number) => void;
  /** Left out in a replay. */
  readonly onAnswer?: (place: number) => void;
  /** Shown under the cards. */
  readonly children?: ReactNode;
}

/** The cards of a camp or of the ending, over the scene that the view draws. */
export function Question({ answers, place, takesFocus, onPoint, onAnswer, children }: QuestionProps): ReactNode {
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) current.current?.focus();
  }, [takesFocus, place]);
  const isCamp = answers.some(({ id }) => id === 'none');
  return (
    <section
      className="descent-question"
      aria-label={t(isCamp ? 'maze.descent.camp.heading' : 'maze.descent.wonHeading')}
    >
      {isCamp && <h2>{t('maze.descent.camp.heading')}</h2>}
      <div className="descent-cards">
        {answers.map((answer, index) => (
          <button
            key={answer.id}
            ref={index === place ? current : null}
            type="button"
            tabIndex={takesFocus ? 0 : -1}
            disabled={!onAnswer}
            aria-disabled={!answer.isOpen}
            aria-current={index === place}
            onFocus={() => onPoint?.(index)}
            onPointerMove={() => onPoint?.(index)}
            onClick={() => onAnswer?.(index)}
          >
            <Card answer={answer} />
          </button>
        ))}
      </div>
      {children}
    </section>
  );
}
