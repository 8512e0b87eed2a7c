import { type ReactNode, useCallback } from 'react';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { FEATURES, RELICS, SPECIES } from '../../../../games/maze/descent/rules/catalogue';
import { FLASK } from '../../../../games/maze/descent/rules/constants';
import { NEWEST } from '../../../../games/maze/descent/rules/revisions';
import { FINDS } from '../../../../games/maze/descent/rules/state';
import { portraitOf } from '../../../../games/maze/descent/view/creatures/creatures';
import { pictureOf } from '../../../../games/maze/descent/view/art/features';
import { makeSprite } from '../../../../games/maze/descent/view/art/sprites';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import { Pixels } from './picture';

interface EntriesProps<Id> {
  readonly ids: readonly Id[];
  readonly paint: (id: Id) => OffscreenCanvas;
  readonly words: (id: Id, part: 'name' | 'effect') => string;
}

function Entry<Id>({ id, paint, words }: Omit<EntriesProps<Id>, 'ids'> & { readonly id: Id }): ReactNode {
  const paintThis = useCallback(() => paint(id), [paint, id]);
  return (
    <li>
      <Pixels paint={paintThis} className="descent-find" />
      <b>{words(id, 'name')}</b>
      <span className="muted">{words(id, 'effect')}</span>
    </li>
  );
}

function Entries<Id extends string>({ ids, ...entry }: EntriesProps<Id>): ReactNode {
  return (
    <ul className="descent-finds">
      {ids.map((id) => (
        <Entry key={id} id={id} {...entry} />
      ))}
    </ul>
  );
}

export function Help(): ReactNode {
  return (
    <>
      <h2>{t('maze.descent.name')}</h2>
      <p>
        {t('maze.descent.goal')} {t('maze.descent.help.light')}
      </p>
      <h3>{t('maze.descent.help.regions')}</h3>
      <Entries ids={FEATURES} paint={pictureOf} words={(id, part) => t(`maze.descent.features.${id}.${part}`)} />
      <h3>{t('maze.descent.help.hunterTitle')}</h3>
      <p>{t('maze.descent.help.hunter')}</p>
      <Entries ids={SPECIES} paint={portraitOf} words={(id, part) => t(`maze.descent.creatures.${id}.${part}`)} />
      <p>
        {t('maze.descent.help.hide')} <ActionKeys all actions={['run']} />
      </p>
      <h3>{t('maze.descent.help.finds')}</h3>
      <Entries
        ids={FINDS}
        paint={makeSprite}
        words={(kind, part) =>
          t(`maze.descent.finds.${kind}.${part}`, {
            seconds: FLASK / TICKS_PER_SECOND,
            points: kind === 'coins' || kind === 'gem' || kind === 'chest' ? NEWEST.worth[kind] : 0,
          })
        }
      />
      <p>
        {t('maze.descent.help.dig')} <ActionKeys all actions={['wait']} />
      </p>
      <p>
        {t('maze.descent.help.lure')} <ActionKeys all actions={['undo']} />
      </p>
      <h3>{t('maze.descent.help.relics')}</h3>
      <p>{t('maze.descent.help.camp')}</p>
      <Entries ids={RELICS} paint={makeSprite} words={(id, part) => t(`maze.descent.relics.${id}.${part}`)} />
    </>
  );
}
