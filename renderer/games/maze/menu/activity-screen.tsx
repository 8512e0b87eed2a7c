import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { Screen } from '../../../ui/screen/screen';
import { goTo } from '../../../platform/navigation/places';
import '../shared/maze.css';
import { chooseActivity } from './menu-state';
import { ACTIVITY_PICTURES } from './activity-pictures';
import './activity-screen.css';

/** The first two are shown large. */
const GROUPS = {
  play: ['solo', 'descent', 'key', 'versus', 'library'],
  watch: ['race', 'tournament', 'study', 'lab'],
} as const;
type Entry = (typeof GROUPS)[keyof typeof GROUPS][number];

function Card({ entry }: { readonly entry: Entry }): ReactNode {
  const isPage = entry === 'descent' || entry === 'library' || entry === 'lab';
  const texts = isPage ? (`maze.${entry}` as const) : (`maze.modes.${entry}` as const);
  const open = (): void => (isPage ? goTo({ screen: 'game', game: 'maze', page: entry }) : chooseActivity(entry));
  return (
    <button type="button" className="maze-card maze-activity" data-activity={entry} onClick={open}>
      <Picture className="pixel-art" src={ACTIVITY_PICTURES[entry]} alt="" />
      <span>
        <strong>{t(`${texts}.name`)}</strong> <small className="muted">{t(`${texts}.about`)}</small>
      </span>
    </button>
  );
}

export function ActivityScreen(): ReactNode {
  return (
    <Screen title={t('maze.name')} game="maze" className="maze-menu">
      {(['play', 'watch'] as const).map((group) => (
        <section key={group} className="maze-activities" data-group={group} aria-label={t(`maze.modes.${group}`)}>
          {GROUPS[group].map((entry) => (
            <Card key={entry} entry={entry} />
          ))}
        </section>
      ))}
    </Screen>
  );
}
