import { type ReactNode, useCallback } from 'react';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { BITE, FLASK } from '../../../../games/maze/descent/rules/constants';
import { type FindKind, FINDS } from '../../../../games/maze/descent/rules/state';
import { makeSprite } from '../../../../games/maze/descent/view/sprites';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import { DescentPicture, Pixels } from './picture';
import { NEWEST } from '../../../../games/maze/descent/rules/revisions';

function FindEntry({ kind }: { readonly kind: FindKind }): ReactNode {
  const paint = useCallback(() => makeSprite(kind), [kind]);
  const values = {
    seconds: FLASK / TICKS_PER_SECOND,
    points: kind === 'coins' || kind === 'gem' || kind === 'chest' ? NEWEST.worth[kind] : 0,
  };
  return (
    <li>
      <Pixels paint={paint} className="descent-find" />
      <b>{t(`maze.descent.finds.${kind}.name`)}</b>
      <span className="muted">{t(`maze.descent.finds.${kind}.effect`, values)}</span>
    </li>
  );
}

export function Help(): ReactNode {
  return (
    <>
      <h2>{t('maze.descent.name')}</h2>
      <p>
        {t('maze.descent.goal')} {t('maze.descent.help.light')}
      </p>
      <h3>{t('maze.descent.help.finds')}</h3>
      <ul className="descent-finds">
        {FINDS.map((kind) => (
          <FindEntry key={kind} kind={kind} />
        ))}
      </ul>
      <p>
        {t('maze.descent.help.dig')} <ActionKeys all actions={['wait']} />
      </p>
      <h3>{t('maze.descent.help.hunterTitle')}</h3>
      <div className="descent-help-picture">
        <DescentPicture depth={3} />
      </div>
      <p>{t('maze.descent.help.hunter', { seconds: BITE / TICKS_PER_SECOND })}</p>
      <p>
        {t('maze.descent.help.hide')} <ActionKeys all actions={['run']} />
      </p>
    </>
  );
}
