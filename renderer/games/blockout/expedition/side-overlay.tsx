import { Mouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import { SideOverlay as BallOverlay } from '../shared/side-overlay';
import { type ChoiceProps, questionOf } from './choices';
import { hasManyCards } from './question';
import { LiveRack } from './racks';

function SideQuestion({ run, controller }: ChoiceProps): ReactNode {
  const { seat } = run;
  const pick = useStore(controller.picker.pick);
  if (!pick) return null;
  const { heading, note, answers } = questionOf(run, () => false);
  return (
    <section className="question side-question" aria-label={heading} data-ready={pick.ready}>
      <header>
        <h2>{heading}</h2>
        <p className="muted">{note}</p>
      </header>
      <ul className="question-cards" data-many={hasManyCards(answers)}>
        {answers.map(({ id, family, card }, place) => (
          <li
            key={id}
            className={family ? 'question-card' : 'question-other'}
            data-answer={id}
            data-family={family}
            aria-current={place === pick.place}
          >
            {card}
          </li>
        ))}
      </ul>
      <p className="side-keys">
        <span>
          <ActionKeys actions={['left', 'right']} bindings={seat?.bindings} /> {t('blockout.match.choose')}
        </span>
        <span>
          <ActionKeys actions={['up']} bindings={seat?.bindings} />
          {seat?.hasMouse && <Mouse aria-hidden />} {t('blockout.match.take')}
        </span>
      </p>
    </section>
  );
}

export function SideOverlay(props: ChoiceProps & { readonly paused: boolean }): ReactNode {
  return (
    <>
      <LiveRack {...props} />
      <BallOverlay {...props}>
        <SideQuestion {...props} />
      </BallOverlay>
    </>
  );
}
